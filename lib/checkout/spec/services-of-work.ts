import { type AppSpec, type Service, type TableStep, tableFiles } from "../../domain/projects/app-spec";
import { isDatabase, standInOf } from "../services/known";

/** Work can add a stand-in and never take one away, which would let the live service's settings back in. */
export function servicesOfWork({ services: old }: AppSpec, { services: found }: AppSpec): Service[] {
  const others = [...old, ...found].filter((service) => !isDatabase(service));
  const newestOthers = new Map(others.map((service) => [service.kind, service])).values();
  return [...databaseOfWork(old.find(isDatabase), found.find(isDatabase)), ...newestOthers];
}

function databaseOfWork(old: Service | undefined, found: Service | undefined): Service[] {
  if (!found || (old && standInOf(old).buildsOn.includes(standInOf(found)))) return old ? [old] : [];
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
  const history = standInOf({ kind }).database?.historyOfWork(live, tables, added) ?? [];
  const isKept = (file: string): boolean => before.includes(file) && now.includes(file);
  return [
    ...history
      .filter((step) => !isSeed(step))
      .map((step) => (step.kind === "files" ? { ...step, files: step.files.filter(isKept) } : step)),
    ...(added.length > 0 ? [{ kind: "files" as const, files: added, isNew: true }] : []),
    ...tables.filter(isSeed),
  ];
}

function isSeed(step: TableStep): boolean {
  return step.kind === "files" && step.isSeed === true;
}
