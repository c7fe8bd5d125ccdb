import type { BriefPicture } from "../../agents/builder";
import { loadPictures, referenceOf } from "../../agents/roles/brief-pictures";
import { reviewChange } from "../../agents/roles/review";
import type { TurnResult } from "../../agents/run-role";
import { isMinor, type Verdict } from "../../domain/gates/verdict";
import { pagesVisited } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { Attempt } from "../../domain/goals/task";
import { ok, type Result } from "../../domain/problem";
import type { Judgement } from "../../gates/gate";
import { judgeLooks, looksIn } from "../../gates/review/looks";
import { restate } from "../../gates/run-gates";
import type { GoalCheckout } from "../goal-checkout";
import { readWork } from "../judging/read-work";
import { subjectAt } from "../judging/subject-at";
import { attemptOf, required, taskOf } from "../step";
import { photographPages } from "./photograph-pages";

const mostPicturesOfCriteria = 4;

export function showsOnPages({ verdicts }: Pick<Attempt, "verdicts">): boolean {
  return (visualIn(verdicts)?.status ?? "not-applicable") !== "not-applicable";
}

/** One round of the match loop: visual-qa looks at the latest try, which the checkout must hold. Gives the `visual` gate's answer. */
export async function matchLooks(checkout: GoalCheckout, goal: Goal, patch: string): Promise<TurnResult<Judgement>> {
  const attempt = attemptOf(goal);
  const shots = await takeShots(checkout, goal, attempt);
  if (!shots.ok) return shots;
  let picturesSeen = shots.value.length;
  const answer = await reviewChange(checkout.turnContext, "visual-qa", {
    goal,
    task: taskOf(goal),
    patch,
    pages: shots.value.map(inWords).join("\n"),
    pictures: [...(await referenceOf(goal)), ...shots.value],
    onBlind: () => {
      picturesSeen = 0;
    },
  });
  if (!answer.ok) return answer;
  const look = { review: answer.value, picturesSeen, hasReference: goal.reference !== null };
  return ok(
    judgeLooks(required(visualIn(attempt.verdicts), "visual verdict"), { ...look, faultsBefore: faultsBefore(goal) }),
  );
}

/** The final check measures the pages again, but pays for no second look. What the last look said still stands. */
export function withCarriedLooks({ attempts }: Goal, verdicts: Verdict[]): Verdict[] {
  const looked = attempts.filter((attempt) => attempt.state === "kept" && showsOnPages(attempt));
  const [final, last] = [visualIn(verdicts), visualIn(looked.at(-1)?.verdicts ?? [])];
  if (!final || last?.status !== "warn" || !["pass", "warn"].includes(final.status)) return verdicts;
  const notes = looked.flatMap((attempt) => looksIn(required(visualIn(attempt.verdicts), "visual verdict")));
  return restate(verdicts, "visual", {
    status: "warn",
    headline: last.headline,
    findings: [...final.findings, ...notes],
  });
}

function visualIn(verdicts: Verdict[]): Verdict | undefined {
  return verdicts.find(({ id }) => id === "visual");
}

function faultsBefore(goal: Goal): number | null {
  const rounds = goal.attempts
    .filter(({ task, state }) => task === taskOf(goal).number && state === "rejected")
    .map(({ verdicts }) => looksIn(visualIn(verdicts) ?? { findings: [] }).filter((each) => !isMinor(each)).length);
  return rounds.findLast((faults) => faults > 0) ?? null;
}

async function takeShots(
  checkout: GoalCheckout,
  goal: Goal,
  { tree, results }: Attempt,
): Promise<Result<BriefPicture[]>> {
  const { checks } = required(results, "results");
  const change = await readWork(checkout, goal, checkout.workspace.head, required(tree, "snapshot"));
  const pages = await photographPages({ ...subjectAt(checkout, change, {}), criteriaPages: pagesVisited(checks) });
  if (pages && !pages.ok) return pages;
  const ofCriteria = await loadPictures(
    checks
      .filter(({ run }) => run.picture)
      .slice(-mostPicturesOfCriteria)
      .map(({ criterion, run }) => ({ caption: `After the steps of criterion ${criterion}:`, id: run.picture })),
  );
  const ofPages = (pages?.value ?? []).map((picture) => ({
    caption: `The page ${picture.shot?.page}, on a ${picture.shot?.screen}:`,
    picture,
  }));
  return ok([...ofPages, ...ofCriteria]);
}

function inWords({ caption, picture }: BriefPicture): string {
  const labels = picture.shot?.spots.map(({ label }) => label) ?? [];
  return `${caption} ${labels.join("; ").slice(0, 1500)}`;
}
