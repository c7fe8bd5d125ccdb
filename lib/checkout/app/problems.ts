import { type Failure, fail } from "../../domain/problem";
import type { Part } from "../../domain/projects/app-spec";
import type { ProcessResult } from "../../sandbox/types";
import { capitalised } from "../../wording/count";
import { partName } from "../../wording/projects/app-spec";

const inSettings = { remedy: "project-settings" } as const;

export function hasNoPages(): Failure {
  return fail(
    "Wheelhouse found no pages to open in this project.",
    "If it has some, say how to start it in the project’s settings.",
    inSettings,
  );
}

export function wasStopped(): Failure {
  return fail("Wheelhouse was told to stop before it was done with your app.", "Try again.");
}

export function seedFailed(command: string, run: ProcessResult): Failure {
  if (run.ending === "cancelled") return wasStopped();
  if (run.ending === "could-not-start") return noSealedSpace(command, run);
  return fail(
    run.ending === "timed-out"
      ? "Adding your app’s test data took too long."
      : "Your app’s test data could not be added.",
    "Check how test data is added in the project’s settings.",
    { ...inSettings, details: details(command, run) },
  );
}

/** A run that ends as "cancelled" here is one that we gave up waiting for. `part` is null when it is the only one. */
export function didNotStart(part: Part | null, command: string, run: ProcessResult): Failure {
  if (run.ending === "could-not-start") return noSealedSpace(command, run);
  const [stopped, silent] = part
    ? [
        `${capitalised(partName(part))} stopped before it was ready.`,
        `${capitalised(partName(part))} started, but was not ready in time.`,
      ]
    : ["Your app stopped before it showed a page.", "Your app started, but showed no page in time."];
  const what = run.ending === "exited" ? stopped : silent;
  const [why, next] = likelyReason(run);
  return fail(`${what} ${why}`.trim(), next, { ...inSettings, details: details(command, run) });
}

export function stoppedByItself(part: Part | null): string {
  return `${part ? capitalised(partName(part)) : "Your app"} stopped by itself.`;
}

function likelyReason({ output, exitCode }: ProcessResult): [why: string, next: string] {
  const next = "Ask the builder to fix it, or check how the app starts in the project’s settings.";
  if (/EADDRINUSE|Address already in use/.test(output)) {
    return ["Another program is using the address that it needs.", "Close any other copy of your app, then try again."];
  }
  if (/SyntaxError|IndentationError/.test(output)) return ["There is a mistake in its code.", next];
  if (/binaries\.prisma\.sh|could not locate the Query Engine|prisma\/client did not initialize/i.test(output)) {
    return [
      "Prisma, which it uses to reach its data, could not fetch a tool that it needs.",
      "Check that this computer is online, then try again.",
    ];
  }
  if (exitCode === 127 || /Cannot find (module|package)|No module named/.test(output)) {
    return ["A file or an outside part that it needs is missing.", next];
  }
  if (/ECONNREFUSED|Connection refused/.test(output)) {
    return ["It needs a service, such as a database, that it cannot reach from the sealed space.", next];
  }
  return ["", next];
}

function noSealedSpace(command: string, run: ProcessResult): Failure {
  return fail("The sealed space for your app could not be set up.", "See what this computer needs in Settings.", {
    remedy: "computer",
    details: details(command, run),
  });
}

function details(command: string, { output, exitCode, refusedHosts = [] }: ProcessResult): string {
  const text = output.trim();
  return [
    `$ ${command}`,
    text.length > 3000 ? `${text.slice(0, 1000)}\n…\n${text.slice(-2000)}` : text,
    exitCode !== null && `Exit code: ${exitCode}`,
    refusedHosts.length > 0 && `Refused hosts: ${refusedHosts.join(", ")}`,
  ]
    .filter(Boolean)
    .join("\n");
}
