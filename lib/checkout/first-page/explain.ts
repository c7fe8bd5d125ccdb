import type { FirstSight } from "../../browser/pages/look-at-first-page";
import { oneOf } from "../../domain/one-of";
import type { Problem } from "../../domain/problem";
import type { AppSpec } from "../../domain/projects/app-spec";
import type { FirstPage } from "../../domain/projects/first-page";
import { redact } from "../../domain/secrets/redact";
import { listed, partName } from "../../wording/projects/app-spec";
import { errorLines, excerpt } from "../commands/output/excerpt";
import { settingsBehind } from "./settings-behind";

type Trouble = FirstPage["trouble"];

const mistakeInCode = oneOf(
  /SyntaxError|IndentationError|ReferenceError|NameError|Transform failed/,
  /Failed to resolve import|Module not found|Cannot find module '\./,
);
const followsFromRefusal = /fetch|network|is not defined|Failed to load|CORS|Access to |axios|timeout/i;
const thrown = /^(Uncaught )?\w*Error\b/;
const inSettings = { remedy: "project-settings" } as const;

/** Null for an app that has no pages yet, or none by nature. */
export function explainUnstarted({ parts }: AppSpec): Trouble {
  const part = parts.find(({ hasPages, start }) => hasPages && !start);
  if (!part || parts.some(({ hasPages, start }) => hasPages && start)) return null;
  const cause = `We found no way to start ${parts.length > 1 ? partName(part) : "your app"}, so we cannot see its pages.`;
  const next = "Give its start command in this project’s settings, then try again.";
  return { obstacle: { kind: "no-start" }, problem: { cause, next, ...inSettings } };
}

export function explainFailedStart(spec: AppSpec, problem: Problem): Trouble {
  if (problem.remedy !== "project-settings" || /online/.test(problem.next))
    return { obstacle: { kind: "outside" }, problem };
  const said = errorLines(problem.details ?? "").join("\n");
  const [opening = ""] = problem.cause.split(/(?<=\.) /);
  const kind = mistakeInCode.test(said) ? "code" : "unknown";
  return (
    (kind === "unknown" && forWantOfSetting(spec, said, opening, problem.details)) || { obstacle: { kind }, problem }
  );
}

/** For a page that is blank or shows an error. `log` is what the app printed. Null for one that is simply empty. */
export function explainSight(spec: AppSpec, sight: FirstSight, log: string): Trouble {
  const opening = sight.state === "blank" ? "Your app’s first page is blank." : "Your app’s first page shows an error.";
  const errors = sight.errors.filter((error) => !/^Failed to load resource/.test(error));
  const said = [...errors, sight.words, ...errorLines(log)].join("\n");
  const details = redact([...errors.slice(0, 5), sight.words.slice(0, 500), excerpt(log)].filter(Boolean).join("\n"));

  const setting = forWantOfSetting(spec, said, opening, details);
  if (setting?.obstacle.kind === "setting" && setting.obstacle.isNamed) return setting;
  const isOwnError = errors.some((error) => thrown.test(error) && !followsFromRefusal.test(error));
  const host = isOwnError ? undefined : hostBehind(sight);
  if (host && sight.refusedHosts.includes(host)) {
    const next = "Allow that site in this project’s settings, then try again.";
    const cause = `${opening} It needs ${host}, which our copy may not reach.`;
    return { obstacle: { kind: "host", host }, problem: { cause, next, details, ...inSettings } };
  }
  if (host) {
    const problem = {
      cause: `${opening} It needs ${host}, which did not answer.`,
      next: "Check that this computer is online, then try again.",
    };
    return { obstacle: { kind: "outside" }, problem: { ...problem, details } };
  }
  if (setting) return setting;
  if (
    sight.state === "blank" &&
    errors.length === 0 &&
    spec.parts.every(({ start }) => !start || start.kind === "files")
  )
    return null;

  const isCode = mistakeInCode.test(said) || (isOwnError && spec.services.length === 0);
  const cause = isCode ? `${opening} There is a mistake in its own code.` : opening;
  return {
    obstacle: { kind: isCode ? "code" : "unknown" },
    problem: { cause, next: "Ask the builder to fix it.", details },
  };
}

function forWantOfSetting(spec: AppSpec, said: string, opening: string, details?: string): Trouble {
  const behind = settingsBehind(spec, said);
  if (!behind) return null;
  const { names, isNamed } = behind;
  const [which, them] =
    names.length === 1 ? [`The setting ${names[0]} is`, "it"] : [`The settings ${listed(names)} are`, "each"];
  const cause = `${opening} ${which} missing${isNamed ? "" : ", which may be why"}.`;
  const next = `Give ${them} a test value under “Test settings” in this project’s settings. Then try again.`;
  return { obstacle: { kind: "setting", names, isNamed }, problem: { cause, next, details, ...inSettings } };
}

/** Data first. A script counts only where something was then not defined: most are for counting visitors. */
function hostBehind({ state, lacking, errors, refusedHosts }: FirstSight): string | undefined {
  const lacksCode = errors.some((error) => /is not defined|module/.test(error));
  const byPage =
    lacking.find(({ type }) => /fetch|xhr/.test(type)) ?? lacking.find(({ type }) => type === "script" && lacksCode);
  const byServer = refusedHosts.find(
    (host) =>
      !/^(registry|telemetry|fonts)\.|localhost|^127\./.test(host) && !lacking.some((each) => each.host === host),
  );
  return byPage?.host ?? (state === "error" ? byServer : undefined);
}
