import { standInOf } from "../../checkout/services/known";
import { describeSpec } from "../../checkout/services/service-words";
import type { AppSpec, Part, Service, TableStep } from "../../domain/projects/app-spec";

/** Nothing for an app of one part and no service, whose files say it all. */
export function describeRunning(spec: AppSpec | undefined): Record<string, string> {
  if (!spec || (spec.parts.length < 2 && spec.services.length === 0)) return {};
  const { parts, services, settings, sample } = spec;
  const served = settings.filter(({ source }) => source === "service").map(({ name }) => name);
  const accounts = sample.accounts.map(({ username, email, password }) => `${username ?? email} / ${password}`);
  const lines = [
    `It is ${describeSpec(spec)}.`,
    ...(parts.length > 1 ? parts.map(describePart) : []),
    ...services.map(describeService),
    served.length > 0 && `These settings point at it, in every command: ${served.join(", ")}.`,
    accounts.length > 0 && `Sample accounts: ${accounts.join(", ")}.`,
    sample.sql &&
      `Sample data fills: ${filledBy(sample.sql).join(", ") || "some tables"}. It must still load after a migration.`,
  ];
  return { "How the app runs here": lines.filter(Boolean).join("\n") };
}

export function describePart({ folder, description, start }: Part): string {
  const how =
    start?.kind === "files"
      ? `plain files, served from ${start.root || "."}`
      : start && `started with \`${start.command}\`${start.port ? ` on port ${start.port}` : ""}`;
  return `- ${folder || "."}: ${description}, ${how ?? "not started"}`;
}

function describeService(service: Service): string {
  const { words, database } = standInOf(service);
  const tables = database ? ` ${wherePut(database.migrationsFolder, service.tables)}` : "";
  return `${words.forBuilder} Each check starts on fresh data.${tables}`;
}

function wherePut(migrationsFolder: string, tables: TableStep[]): string {
  const command = tables.find((step) => step.kind === "command");
  if (command) return `Its tables are made by \`${command.command}\`, in ${command.folder || "the top folder"}.`;
  const last = tables.flatMap((step) => (step.kind === "files" ? step.files : [])).at(-1);
  if (last) return `To change its tables, add a migration that sorts after ${last}, and edit no old one.`;
  return `To change its tables, add an SQL file under ${migrationsFolder}.`;
}

function filledBy(sql: string): string[] {
  return [...new Set([...sql.matchAll(/insert\s+into\s+([\w."]+)/gi)].map(([, table = ""]) => table))].slice(0, 20);
}
