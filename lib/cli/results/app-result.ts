import type { FirstLook } from "../../checkout/first-page/look-at-app";
import { describeSpec } from "../../checkout/services/service-words";
import type { Problem, Result } from "../../domain/problem";
import type { AppSpec, Part, Service, Setting } from "../../domain/projects/app-spec";
import type { FirstPage } from "../../domain/projects/first-page";
import { capitalised } from "../../wording/count";
import { serviceName } from "../../wording/projects/app-spec";
import { printable } from "./check-printable";

/** A public contract: add to it, and change nothing. */
export type AppResult = {
  description: string;
  parts: Part[];
  services: Pick<Service, "kind" | "hosts">[];
  settings: Pick<Setting, "name" | "source">[];
  firstPage: FirstPage["state"];
  problem: Omit<Problem, "remedy"> | null;
  notes: string[];
};

const noPages = { cause: "The app has no first page.", next: "If it should have one, add a script that starts it." };
const empty = { cause: "The app's first page has nothing on it.", next: "Add something to it." };

export function appResult({ spec, look }: { spec: AppSpec; look: Result<FirstLook> }): AppResult {
  const { state, trouble, notes } = look.ok
    ? look.value.firstPage
    : { state: "error" as const, trouble: look, notes: [] };
  const problem: Problem | null = trouble?.problem ?? (state === "shows" ? null : state === "none" ? noPages : empty);
  return {
    description: capitalised(describeSpec(spec)),
    parts: spec.parts,
    services: spec.services.map(({ kind, hosts }) => ({ kind, hosts })),
    settings: spec.settings.map(({ name, source }) => ({ name, source })),
    firstPage: state,
    problem: problem && { cause: problem.cause, next: problem.next, details: problem.details },
    notes,
  };
}

const sources: Record<Setting["source"], string> = {
  service: "From a stand-in",
  placeholder: "Placeholders",
  app: "From the app's own files",
  owner: "Yours to give",
};

export function appText({ description, parts, services, settings, problem, notes }: AppResult): string {
  const startOf = ({ start }: Part): string =>
    start ? (start.kind === "files" ? "served as files" : start.command) : "not started";
  const named = (wanted: string): string[] =>
    settings.filter(({ source }) => source === wanted).map(({ name }) => name);
  const sections = [
    [`${description}.`, ...parts.map((part) => `  ${part.folder || "."} (${part.stack}): ${startOf(part)}`)],
    services.map(({ kind }) => `Stand-in: ${serviceName(kind)}`),
    Object.entries(sources).flatMap(([source, title]) =>
      named(source).length > 0 ? `${title}: ${named(source).join(", ")}` : [],
    ),
    notes,
    problem
      ? [problem.cause, problem.next, ...(problem.details ? [`Details: ${problem.details}`] : [])]
      : ["Its first page shows."],
  ];
  return printable(sections.flatMap((lines) => lines.join("\n") || []).join("\n\n"));
}
