import type { AppSettings } from "../../domain/projects/app-settings";
import type { AppSpec, Setting } from "../../domain/projects/app-spec";
import { withStartCommand } from "../../domain/projects/part-commands";

/** A database in a file is the copy's own, and no live service. */
const isOnDisk = /^(sqlite|file)\b[^:]*:/;

/** The spec with the owner's start command, and with each setting that they gave. `shared` are the names in their private files. */
export function withOwnersSettings(
  spec: AppSpec,
  { start, variables, usesLiveServices }: AppSettings,
  shared: string[] = [],
): AppSpec {
  const given = ({ name, source, value }: Setting): Setting => {
    const typed = Object.hasOwn(variables, name) ? variables[name] : undefined;
    if (source === "service" && !usesLiveServices && !isOnDisk.test(typed ?? "")) return { name, source, value };
    if (typed !== undefined) return { name, source: "owner", value: "test-settings" };
    if (shared.includes(name)) return { name, source: "owner", value: "private-file" };
    return source === "service" ? { name, source: "owner", value: null } : { name, source, value };
  };
  return {
    ...withStartCommand(spec, start),
    services: usesLiveServices ? [] : spec.services,
    settings: spec.settings.map(given),
  };
}

/** Those that only the owner can give, and has not. */
export function openSettings({ settings }: AppSpec): string[] {
  return settings.filter(({ source, value }) => source === "owner" && value === null).map(({ name }) => name);
}
