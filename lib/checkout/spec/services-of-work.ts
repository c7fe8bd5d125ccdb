import { isDeepStrictEqual } from "node:util";
import { type AppSpec, type Service, type TableStep, tableFiles } from "../../domain/projects/app-spec";

/** Work can add a stand-in and never take one away, which would let the live service's settings back in. */
export function servicesOfWork({ services: [old] }: AppSpec, { services: [found] }: AppSpec): Service[] {
  if (!found || (old?.kind === "supabase" && found.kind !== "supabase")) return old ? [old] : [];
  const live = old?.tables.filter((step) => !(step.kind === "files" && step.isNew)) ?? [];
  const applied = tableFiles(live.filter((step) => step.kind === "files" && !step.isLoose && !step.isSeed));
  const isChanged = (file: string): boolean =>
    Boolean(found.digests?.[file]) && found.digests?.[file] !== old?.digests?.[file];
  const hosts = [...new Set([...found.hosts, ...(old?.hosts ?? [])])];
  const { publishedByHand } = old ?? {};
  return [
    { ...found, hosts, tables: tablesOfWork(live, found), rewritten: applied.filter(isChanged), publishedByHand },
  ];
}

/** What the live database has, then the work's new files, then the seeds. */
function tablesOfWork(live: TableStep[], { kind, tables }: Service): TableStep[] {
  const [before, now] = [tableFiles(live), tableFiles(tables.filter((step) => !isSeed(step)))];
  const added = now.filter((file) => !before.includes(file));
  const history = kind === "supabase" ? supabaseHistory(live, tables) : postgresHistory(live, tables, added);
  const isKept = (file: string): boolean => before.includes(file) && now.includes(file);
  return [
    ...history
      .filter((step) => !isSeed(step))
      .map((step) => (step.kind === "files" ? { ...step, files: step.files.filter(isKept) } : step)),
    ...(added.length > 0 ? [{ kind: "files" as const, files: added, isNew: true }] : []),
    ...tables.filter(isSeed),
  ];
}

/** Tables are inferred from the owner's own version alone, or one that the work forgot to make would be there. */
function supabaseHistory(live: TableStep[], works: TableStep[]): TableStep[] {
  return live.length > 0 ? live : works.filter(({ kind }) => kind === "command");
}

/** The work's schema stands for its tables only where the owner pushes theirs, and the work brings no migration. */
function postgresHistory(live: TableStep[], works: TableStep[], added: string[]): TableStep[] {
  const [ownersSchema, worksSchema] = [inferredOnlyIn(live, works), inferredOnlyIn(works, live)];
  const isPushed = added.length === 0 && (ownersSchema.length > 0 || tableFiles(live).length === 0);
  return isPushed ? works : works.flatMap((step) => (worksSchema.includes(step) ? ownersSchema : step));
}

function inferredOnlyIn(steps: TableStep[], others: TableStep[]): TableStep[] {
  return steps.filter((step) => step.kind === "inferred" && !others.some((other) => isDeepStrictEqual(step, other)));
}

function isSeed(step: TableStep): boolean {
  return step.kind === "files" && step.isSeed === true;
}
