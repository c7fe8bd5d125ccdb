import type { AppSpec, Part, Service, TableStep } from "../../model/app-spec";
import { checkCommandNames } from "../../model/commands";

/**
 * The spec of a goal's work. How it installs and starts, and what it needs, follow the work, which may add a part or a
 * service. What judges it does not, and nor do the CDN files that are fetched with nobody asked.
 */
export function followWork(frozen: AppSpec, found: AppSpec): AppSpec {
  const gone = [...frozen.parts];
  const take = (fits: (old: Part) => boolean): Part | undefined => {
    const index = gone.findIndex(fits);
    return index < 0 ? undefined : gone.splice(index, 1)[0];
  };
  const olds = found.parts
    .map((part) => take(({ folder, language }) => folder === part.folder && language === part.language))
    .map((old, index) => old ?? take((other) => other.folder === found.parts[index]?.folder && hasChecks(other)));
  const parts = found.parts.map((part, index) => ({
    ...part,
    commands: { ...(olds[index] ?? part).commands, install: part.commands.install },
  }));
  // Removing a part must not switch its checks off.
  const stillChecked = gone
    .filter(hasChecks)
    .map((part) => ({ ...part, commands: { ...part.commands, install: null }, start: null, hasPages: false }));
  // Of an app that we knew nothing about, we cannot tell what is new.
  const isKnown = frozen.services.length > 0 || frozen.parts.some(({ stack }) => stack !== "unknown");
  const services = found.services.map((service) =>
    isKnown ? { ...service, tables: tablesOfWork(frozen, service) } : service,
  );
  return { ...found, parts: [...parts, ...stillChecked], services, cdnAddresses: frozen.cdnAddresses };
}

function hasChecks({ commands }: Part): boolean {
  return checkCommandNames.some((name) => commands[name]);
}

/** Supabase's tables are inferred from the owner's own version alone, or a table that the work forgot to make would be there. */
function tablesOfWork(frozen: AppSpec, { kind, tables }: Service): TableStep[] {
  const old = frozen.services.flatMap((service) => service.tables);
  const [before, now] = [filesOf(old), filesOf(tables)];
  const history = (kind === "supabase" ? old : tables).map((step) =>
    step.kind === "files"
      ? { ...step, files: step.files.filter((file) => before.includes(file) && now.includes(file)) }
      : step,
  );
  const firstCommands = old.length === 0 && kind === "supabase" ? tables.filter((step) => step.kind === "command") : [];
  const added = now.filter((file) => !before.includes(file));
  return [
    ...history,
    ...firstCommands,
    ...(added.length > 0 ? [{ kind: "files" as const, files: added, isNew: true }] : []),
  ];
}

function filesOf(steps: TableStep[]): string[] {
  return steps.flatMap((step) => (step.kind === "files" ? step.files : []));
}
