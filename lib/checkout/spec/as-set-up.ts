import { type Part, plainPart, type Service, type Setting, type TableStep } from "../../domain/projects/app-spec";
import type { SetUp } from "../../domain/projects/set-up";
import { isDatabase } from "../services/known";

export function partsAsSetUp(detected: Part[], setUp: SetUp | null): Part[] {
  if (!setUp?.starts.length) return detected;
  const parts: Part[] = detected.map((part) => ({ ...part, start: null, hasPages: false }));
  for (const { folder, install, command, language = "unknown", port, hasPages } of setUp.starts) {
    const isFree = (part: Part, index: number): boolean =>
      part.folder === folder &&
      !part.start &&
      (command === null
        ? Boolean(detected[index]?.start)
        : [language, "unknown"].includes(part.language) || language === "unknown");
    const part = parts.find(isFree) ?? { ...plainPart(folder), language };
    if (!parts.includes(part)) parts.push(part);
    const found = detected[parts.indexOf(part)]?.start ?? null;
    const kind = found?.kind === "dev-server" ? "dev-server" : "server";
    const commands = { ...part.commands, install: install ?? part.commands.install };
    const description = found ? part.description : hasPages ? "a web app" : "a server";
    Object.assign(part, { commands, description, start: command === null ? found : { kind, command, port }, hasPages });
  }
  return parts;
}

export function servicesAsSetUp(detected: Service[], setUp: SetUp | null): Service[] {
  if (!setUp) return detected;
  const { sqlBefore, skippedFiles, command, sqlAfter } = setUp.tables;
  const found = detected.find(isDatabase);
  const kind = setUp.service ?? found?.kind;
  if (!kind) return detected;
  const own = (found?.tables ?? [])
    .filter(
      (step) =>
        !(command && step.kind === "command") &&
        // A table made only after the migrations would miss their row rules.
        !(step.kind === "inferred" && redoes(step, sqlBefore)),
    )
    .map((step) =>
      step.kind === "files" ? { ...step, files: step.files.filter((file) => !skippedFiles.includes(file)) } : step,
    );
  const tables = [
    ...written(sqlBefore),
    ...own,
    ...(command ? [{ kind: "command" as const, ...command }] : []),
    ...written(sqlAfter),
  ];
  return [{ hosts: [], ...found, kind, tables }, ...detected.filter((service) => service !== found)];
}

/** A service's own value is never replaced: that is what keeps a copy from live data. */
export function settingsAsSetUp(detected: Setting[], setUp: SetUp | null): Setting[] {
  const settings = new Map(detected.map((setting) => [setting.name, setting]));
  for (const [name, value] of Object.entries(setUp?.settings ?? {}))
    if (settings.get(name)?.source !== "service") settings.set(name, { name, source: "placeholder", value });
  return [...settings.values()];
}

function written(sql: string): TableStep[] {
  return sql.trim() ? [{ kind: "inferred", sql, tables: tablesMadeBy(sql) }] : [];
}

function redoes({ tables }: { tables: string[] }, sql: string): boolean {
  // The step that only links tables makes none, and stays.
  return tables.length > 0 && tables.every((table) => tablesMadeBy(sql).includes(table));
}

function tablesMadeBy(sql: string): string[] {
  return [...sql.matchAll(/create table (?:if not exists )?(?:"?\w+"?\.)?"?(\w+)/gi)].map(([, name = ""]) => name);
}
