import { isDeepStrictEqual } from "node:util";
import { type AppSpec, type Service, type TableStep, tableFiles } from "../../model/app-spec";

/** Work can add a stand-in and never take one away, which would let the live service's settings back in. */
export function servicesOfWork({ services: [old] }: AppSpec, { services: [found] }: AppSpec): Service[] {
  if (!found || (old?.kind === "supabase" && found.kind !== "supabase")) return old ? [old] : [];
  const live = old?.tables.filter((step) => !(step.kind === "files" && step.isNew)) ?? [];
  const applied = tableFiles(live.filter((step) => step.kind === "files" && !step.isLoose && !step.isSeed));
  const isChanged = (file: string): boolean =>
    Boolean(found.digests?.[file]) && found.digests?.[file] !== old?.digests?.[file];
  const hosts = [...new Set([...found.hosts, ...(old?.hosts ?? [])])];
  return [{ ...found, hosts, tables: tablesOfWork(live, found), rewritten: applied.filter(isChanged) }];
}

/** Supabase's tables are inferred from the owner's own version alone, or a table that the work forgot to make would be there. */
function tablesOfWork(live: TableStep[], { kind, tables }: Service): TableStep[] {
  const isSeed = (step: TableStep): boolean => step.kind === "files" && step.isSeed === true;
  const [before, now] = [tableFiles(live), tableFiles(tables.filter((step) => !isSeed(step)))];
  const isFirst = live.length === 0;
  const added = now.filter((file) => !before.includes(file));
  // A schema stands for its tables only where the owner pushes it, and the work brings no migration that makes them.
  const inferredOnlyIn = (steps: TableStep[], others: TableStep[]): TableStep[] =>
    steps.filter((step) => step.kind === "inferred" && !others.some((other) => isDeepStrictEqual(step, other)));
  const [owners, works] = [inferredOnlyIn(live, tables), inferredOnlyIn(tables, live)];
  const isPushed = added.length === 0 && (owners.length > 0 || before.length === 0);
  const own = tables.flatMap((step) => (works.includes(step) && !isPushed ? owners : step));
  const history = (
    kind === "supabase" ? [...live, ...tables.filter((step) => isFirst && step.kind === "command")] : own
  )
    .filter((step) => !isSeed(step))
    .map((step) =>
      step.kind === "files"
        ? { ...step, files: step.files.filter((file) => before.includes(file) && now.includes(file)) }
        : step,
    );
  return [
    ...history,
    ...(added.length > 0 ? [{ kind: "files" as const, files: added, isNew: true }] : []),
    ...tables.filter(isSeed),
  ];
}
