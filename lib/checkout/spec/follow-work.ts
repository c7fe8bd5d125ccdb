import type { AppSpec, Part } from "../../model/app-spec";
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
  return { ...found, parts: [...parts, ...stillChecked], cdnAddresses: frozen.cdnAddresses };
}

function hasChecks({ commands }: Part): boolean {
  return checkCommandNames.some((name) => commands[name]);
}
