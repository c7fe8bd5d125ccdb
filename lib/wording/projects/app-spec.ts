import {
  type AppSpec,
  frontPart,
  type Part,
  type Service,
  type Setting,
  type TableStep,
} from "../../domain/projects/app-spec";
import { commandNames } from "../../domain/projects/commands";
import { capitalised, quoted } from "../count";

export function serviceName(kind: Service["kind"]): string {
  return capitalised(kind);
}

/** "a React site and a Python server". */
export function describeParts(parts: Part[]): string {
  const running = parts.filter(({ start, hasPages }) => start || hasPages);
  const named = (running.length > 0 ? running : parts).toSorted(
    (one, other) => Number(other.hasPages) - Number(one.hasPages),
  );
  return listed([...new Set(named.map(({ description }) => description))]) || "a folder of files";
}

/** "the Python server in “backend”". */
export function partName({ description, folder }: Part): string {
  return `${description.replace(/^an? /, "the ")}${folder && ` in ${quoted(folder)}`}`;
}

export function installingSentence(service: Service["kind"]): string {
  return `We are getting a stand-in for ${serviceName(service)}. This takes a minute, and happens once on this computer.`;
}

/** What one of several parts is there for. */
export function partSentence(part: Part, spec: AppSpec): string {
  const name = capitalised(part.description);
  if (part === frontPart(spec)) return `${name}, which visitors see.`;
  if (part.start) return `${name}, which we start beside it.`;
  return part.hasPages ? `${name}, which we do not start.` : `${name}, which needs no starting.`;
}

export const liveServicesSentence =
  "Copies get no stand-in. They can read and change your live data, at the sites that you allow.";

const sourceTitles = {
  open: "Only you can give",
  "test-settings": "From your test settings",
  "private-file": "From a private file that you share",
  service: "From the stand-in",
  placeholder: "Made up by us, so that it starts",
  app: "From your app’s own files",
};

export type SettingGroup = { id: string; title: string; names: string[] };

/** By where their values come from, in a spec that has the owner's settings. */
export function groupSettings({ settings }: AppSpec): SettingGroup[] {
  const groupOf = ({ source, value }: Setting): string => (source === "owner" ? (value ?? "open") : source);
  return Object.entries(sourceTitles)
    .map(([id, title]) => ({
      id,
      title,
      names: settings.filter((each) => groupOf(each) === id).map(({ name }) => name),
    }))
    .filter(({ names }) => names.length > 0);
}

/** Folders and commands, for someone who reads code. */
export function specDetails({ parts, services }: AppSpec): string {
  const partDetails = ({ folder, stack, packageManager, commands, start }: Part): string[] => [
    `${folder || "."} (${[stack, packageManager].filter(Boolean).join(", ")})`,
    ...commandNames.flatMap((name) => (commands[name] ? `  ${name}: ${commands[name]}` : [])),
    ...(start?.kind === "files" ? [`  serves: ${start.root || "."}/${start.frontPage}`] : []),
    ...(start && start.kind !== "files"
      ? [`  start: ${start.command}${start.port ? ` (port ${start.port})` : ""}`]
      : []),
  ];
  const tableDetails = (step: TableStep): string => {
    if (step.kind === "command") return `  tables: ${step.command} (in ${step.folder || "."})`;
    return step.kind === "files"
      ? `  migration files: ${step.files.length}`
      : `  inferred tables: ${step.tables.join(", ")}`;
  };
  const serviceDetails = ({ kind, hosts, tables }: Service): string[] => [
    hosts.length > 0 ? `${kind} (in place of ${hosts.join(", ")})` : kind,
    ...tables.filter((step) => step.kind !== "inferred" || step.tables.length > 0).map(tableDetails),
  ];
  return [...parts.map(partDetails), ...services.map(serviceDetails)].map((lines) => lines.join("\n")).join("\n\n");
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
