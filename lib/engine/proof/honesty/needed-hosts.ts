import type { CheckRun, Criterion } from "../../../domain/goals/criterion";
import type { History } from "../../../git/types";
import { listed } from "../../../wording/projects/app-spec";

/** Such a criterion is about what the app does without the service. */
const aboutFailure = /\b(down|fails?|failed|offline|unavailable|unreachable|error|cannot (be )?reach\w*)\b/i;

type Span = { from: string; to: string };

/**
 * The hosts that a criterion's run needed and did not reach: those that the work calls, and not those that the app has always
 * done without.
 */
export async function neededHosts(
  history: History,
  span: Span,
  criterion: Criterion,
  run: CheckRun,
): Promise<string[]> {
  const { text, before, takesOut } = criterion;
  const { unreached = [], outcome, keptIn } = run;
  if (unreached.length === 0 || before?.outcome !== "red" || takesOut !== undefined || aboutFailure.test(text))
    return [];
  const wasOnlyNotKept = keptIn === "nowhere";
  if (outcome !== "green" && !wasOnlyNotKept) return [];

  const changed = await history.changedFiles(span.from, span.to);
  const needed: string[] = [];
  for (const host of unreached) {
    const holding = await history.filesHolding(span.to, host);
    const touched = changed.filter(({ path }) => holding.includes(path));
    const patches = await Promise.all(touched.map(({ path }) => history.filePatch(span.from, span.to, path)));
    // A package may hold the address, and then only the earlier run can tell.
    const isNew = holding.length === 0 && !before.unreached?.includes(host);
    if (isNew || wasOnlyNotKept || patches.some((patch) => isNearChange(patch, host))) needed.push(host);
  }
  return needed;
}

/** In a line that the work added, or in a call that it went on to handle. */
function isNearChange(patch: string, host: string): boolean {
  const lines = patch.split("\n");
  const handles = lines.some((line) => /^\+.*\b(catch|except|fallback)\b/i.test(line));
  return lines.some((line) => line.includes(host) && (line.startsWith("+") || handles));
}

/** What the page showed can only have been made up, or left over. */
export function withoutHosts(run: CheckRun, hosts: string[]): CheckRun {
  if (hosts.length === 0) return run;
  const { stoppedAt: _, ...seen } = run;
  const cause = `It needs ${listed(hosts)}, and our copy of your app did not reach that. So what the page showed was not real.`;
  const excerpt = `The steps ran while ${hosts.join(", ")} could not be reached, so they prove nothing. Never show made-up data in place of a service's answer, or say that something was sent when it was not.`;
  return { ...seen, outcome: "could-not-check", cause, excerpt, unreached: hosts };
}
