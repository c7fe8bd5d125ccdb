import { describeFailures, describeFindings } from "../../agents/roles/feedback";
import type { WorkingFiles } from "../../checkout/files/working-files";
import { blocks, brokenPromiseIn, testChangesIn } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import type { Budget, InstabilitySign } from "../../domain/goals/supervision";
import { type Attempt, standingAttempt } from "../../domain/goals/task";
import { repeatsInARow } from "./breaker";
import { rungReached, unkeptAttempts } from "./ladder";
import { failuresIn } from "./progress";

const triesBeforeSummary = 20;
const mostLineCharacters = 110;

const howToChangeTests =
  "Put the tests and checks back as they were, and mend the app. Only if the goal itself calls for this change, set retires_tests.";

const howToEndPromises =
  "Make the promise true again. Only if the goal itself contradicts it, name it in ends_promises.";

const howToRefine =
  "Refine. Several tries have been sent back. Before you edit, reproduce the failure and find its cause. Then make the smallest change that removes that cause.";

const signAdvice: Record<InstabilitySign, string> = {
  "dead-retry":
    "The same work was handed in twice, and failed the same way. It will never pass: change something else.",
  oscillation:
    "The work is swinging between states that both fail. Mending one failure brings back another: meet both at once.",
  drift: "The last tries changed files that do nothing for the criteria. Work on what the task names.",
  amplification:
    "Each of the last tries broke more than the one before. Make smaller changes, and run the tests after each.",
  starvation:
    "Every gate is green, but the criteria are not moving. Stop guessing: run the check, and compare what the app really gives with what it expects.",
};

const budgetAdvice: Record<Budget, string> = {
  commands: "It ran out of commands before it had finished.",
  files:
    "It was ended for changing too many files that the task does not name. Those that it changed are free to change again.",
  outside: "It ran out of calls to the outside before it had finished.",
  corrections: "It was ended after too many faulty tool calls. Read each tool's description, and keep to it.",
};

/** The short packet for the next try at the task under way. Undefined when no try stands to be built on. */
export async function describeRejection(files: WorkingFiles, goal: Goal): Promise<string | undefined> {
  const [last, standing] = [goal.attempts.at(-1), standingAttempt(goal.attempts)];
  if (!last || !standing) return undefined;
  if (last.objection) return `It passed the checks, but was sent back. ${last.objection}`;
  const novelty =
    repeatsInARow(goal.attempts) > 1
      ? "This is a REPEAT: the same failures as the time before. Take another approach."
      : "This failure is NEW.";
  const { signs = [], sights = [] } = last.scan ?? {};
  return [
    standing === last
      ? `Its edits are still in place. ${novelty}`
      : `The files are back as try ${standing.number} left them, which was the best so far. It failed like this:`,
    last.spent && budgetAdvice[last.spent],
    await describeFailures(files, standing.verdicts),
    testChangesIn(standing.verdicts).length > 0 && howToChangeTests,
    brokenPromiseIn(standing.verdicts) && howToEndPromises,
    ...signs.map((sign) => signAdvice[sign]),
    sights.length > 0 && `### What a browser shows\n${await describeFindings(files, sights)}`,
    rungReached(goal) !== null && howToRefine,
  ]
    .filter(Boolean)
    .join("\n");
}

/** The task's tries before the last, from their verdicts alone. In a long goal they shrink to a summary, whose size is fixed. */
export function describeHistory(attempts: Attempt[]): string {
  const standing = standingAttempt(attempts);
  const earlier = unkeptAttempts(attempts).filter((attempt) => attempt !== standing);
  if (attempts.length <= triesBeforeSummary || earlier.length <= 2) return earlier.map(describeTry).join("\n");
  const gates = earlier.flatMap(({ verdicts }) => verdicts.filter(blocks).map(({ id }) => id));
  const commonest = [...new Set(gates)]
    .map((id) => ({ id, times: gates.filter((each) => each === id).length }))
    .sort((one, other) => other.times - one.times)
    .slice(0, 3)
    .map(({ id, times }) => `${id} ${times} times`);
  return [
    `${earlier.length} were sent back: by ${commonest.join(", ")}. The latest:`,
    ...earlier.slice(-2).map(describeTry),
  ].join("\n");
}

function describeTry({ number, verdicts, objection, pivot }: Attempt): string {
  const why = objection
    ? "sent back by the owner or their rules"
    : `${failuresIn(verdicts)} failing. ${verdicts.find(blocks)?.headline ?? ""}`;
  return `- Try ${number}: ${why.slice(0, mostLineCharacters)}${pivot === "made" ? " That approach was dropped." : ""}`;
}
