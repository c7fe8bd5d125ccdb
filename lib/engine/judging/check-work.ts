import { blocks, type GateId, kindOf, type Verdict } from "../../domain/gates/verdict";
import type { Tier } from "../../domain/goals/autonomy";
import { isByEye, pagesVisited } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { blocked, type GoalChange } from "../../domain/goals/goal-change";
import { commandNeededBy, type Judgement } from "../../gates/gate";
import { gateIdsWhere } from "../../gates/gates";
import { runGates } from "../../gates/run-gates";
import type { Work } from "../../gates/work";
import type { GoalCheckout } from "../goal-checkout";
import { preflightFacts } from "../run/preflight";
import type { StepContext } from "../step";
import { admitPackages } from "./admit-packages";
import { checkPages, pageGatesWaiting } from "./check-pages";
import { readWork } from "./read-work";
import { type Ran, runWork, type WorkScope } from "./run-work";
import { subjectAt } from "./subject-at";

export type WorkToJudge = WorkScope & {
  tier: Tier;
  summary: string;
  /** Answers that stand in for gates which are not to run now. */
  given: Partial<Record<GateId, Judgement>>;
};

/** `ran` is null when the packages were turned down, so that nothing could be run. */
export type Checked = { verdicts: Verdict[]; ran: Ran | null; declinedProposal: string | null };

/**
 * Every gate on the work that the checkout holds, for a try and for the final check alike. Packages come first, since
 * nothing may be installed before they are vetted. `halted` is for what no builder can put right.
 */
export async function checkWork(
  context: StepContext,
  checkout: GoalCheckout,
  checking: WorkToJudge,
): Promise<Checked | { halted: GoalChange }> {
  const { goal, project, confined } = context;
  const { from, to, tier, summary, given, skipped = [] } = checking;
  const change = await readWork(checkout, goal, from, to);

  const admitted = await admitPackages(context, checkout, change, { isFinal: checking.asItLands ?? false });
  if ("halted" in admitted) return admitted;
  const { verdict: packages, declinedProposal } = admitted;
  if (blocks(packages)) return outsideFault([packages]) ?? { verdicts: [packages], ran: null, declinedProposal };

  const ran = await runWork(checkout, goal, checking);
  await checkout.reset(checkout.workspace.head, to);
  const before = Object.fromEntries(
    Object.entries(ran.before).filter(([name]) => !skipped.some((each) => each === name)),
  );
  const work: Work = {
    tier,
    summary,
    preflight: preflightFacts(goal, project, confined),
    ownersWords: ownersWords(goal),
    ownersChecks: ownersChecks(goal),
    criteriaSteps: activeCriteria(goal).flatMap(({ check }) => (check?.kind === "steps" ? check.steps : [])),
    isJudgedByEye: activeCriteria(goal).some(isByEye),
    reaches: reachOf(context),
    models: goal.usage.models,
    proof: ran.proof,
  };
  const criteriaPages = pagesVisited(ran.checks);
  const subject = { ...subjectAt(checkout, change, { before, after: ran.after }), work, criteriaPages };
  const unseen = await runGates(subject, { given: { ...given, packages, ...pageGatesWaiting } });
  // A change to the tests may yet be left to the owner, and then the work goes on.
  if (unseen.some((verdict) => blocks(verdict) && verdict.id !== "test-integrity"))
    return outsideFault(unseen) ?? { verdicts: unseen, ran, declinedProposal };

  const pages = await checkPages(context, checkout, checking, subject);
  const verdicts = unseen.map((verdict) => pages.verdicts.find(({ id }) => id === verdict.id) ?? verdict);
  const fault = outsideFault(verdicts);
  return fault && !pages.stoppedTheApp ? fault : { verdicts, ran, declinedProposal };
}

function reachOf({ project, confined }: StepContext): Work["reaches"] {
  if (project.appSettings.usesLiveServices) return "live-data";
  return confined && project.allowedHosts.length === 0 ? "nothing" : "hosts";
}

function ownersWords(goal: Goal): string {
  const answers = goal.proposals.flatMap(({ reason }) => reason ?? []);
  return [goal.text, ...activeCriteria(goal).map(({ text }) => text), ...goal.hints, ...answers].join("\n");
}

function ownersChecks(goal: Goal): string {
  return [...activeCriteria(goal), ...goal.promises]
    .flatMap(({ check }) => (check?.kind === "command" && check.author === "owner" ? check : []))
    .flatMap(({ command, files }) => [...command, ...files.map(({ content }) => content)])
    .join("\n");
}

/** What the builder wrote can keep these from running. */
const runTheWork: GateId[] = gateIdsWhere(
  (gate) => commandNeededBy(gate) !== null || gate.evidence === "criteria-runs",
);

/** A registry that is down, or a scanner that crashed. Another try would be paid for, and meet the same. */
function outsideFault(verdicts: Verdict[]): { halted: GoalChange } | null {
  const faults = verdicts.filter(blocks).map(({ id, status, findings: [first] }) => {
    const kind = first ? kindOf(first) : "";
    const isTheWorks = status === "fail" || kind === "left-out" || (runTheWork.includes(id) && kind !== "broke-down");
    return isTheWorks ? undefined : first;
  });
  const [fault] = faults;
  if (!fault || faults.includes(undefined)) return null;
  const next = `Nothing was kept, and the work is saved. ${fault.fix ?? "Try again."}`;
  return { halted: blocked({ cause: fault.headline, next, details: fault.detail }) };
}
