import { needsNoModel } from "../../agents/direct-builder";
import { actions } from "../../domain/actions/action-table";
import { blocks } from "../../domain/gates/verdict";
import { type Criterion, isByTester } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import type { Attempt } from "../../domain/goals/task";
import { commandsOf } from "../../domain/projects/part-commands";
import { judgeTautologies } from "../../gates/proof/examination";
import { restate } from "../../gates/run-gates";
import { openGoalCheckout } from "../goal-checkout";
import { letStepsFollow, tellOfLosses, wasJudgedWith } from "../judging/after-the-gates";
import { checkWork } from "../judging/check-work";
import { appChanges } from "../judging/read-work";
import { reassess } from "../judging/reassess";
import { reject } from "../judging/reject";
import { leaveToOwner } from "../judging/test-changes";
import { waitingGates } from "../judging/waiting-gates";
import { settleCheckFiles } from "../proof/check-files";
import { findTautologies } from "../proof/find-tautologies";
import { askForHost } from "../proof/honesty/ask-for-host";
import { showsOnPages } from "../proof/match-looks";
import { withFollowed } from "../proof/promises";
import { attemptOf, type EngineStep, required, taskOf, workspaceOf } from "../step";
import { dueCriteria, relevantCriteria } from "../task-order";
import { machineryOf } from "../triage/tier";

/** Puts the checks back, takes a snapshot, and has the gates judge exactly that. */
export const judge: EngineStep = {
  actionId: actions.runVerification.id,
  async run(context) {
    const { goal } = context;
    const { base, head, spec } = workspaceOf(goal);
    const task = taskOf(goal);
    const attempt = attemptOf(goal);
    const { retiresTests, endsPromises, summary } = attempt;
    const checkout = openGoalCheckout(context);
    const built = required(attempt.tree, "snapshot");
    const changed = await appChanges(checkout.history, goal, head, built);
    const { tier, risk } = await reassess(checkout.history, goal, task, built, changed);

    // Changing nothing is fair only if earlier tasks have already made all of this task's criteria true.
    const changedApp = changed.length > 0;
    const due = changedApp ? dueCriteria(goal, task) : relevantCriteria(goal, task);
    const asked = goal.earlierRound?.workspace?.head ?? base;
    const mayBeUnchanged = due.every(
      ({ before, beforeCommit }) => before?.outcome === "green" || (beforeCommit ?? asked) !== head,
    );

    await checkout.reset(head, built);
    await settleCheckFiles(checkout, goal, due);
    const tree = await checkout.snapshot();
    const waiting = waitingGates(tier, retiresTests ? null : task.verifier, commandsOf(spec));
    const scope = { from: head, to: tree, due, mayBeUnchanged, retiresTests, endsPromises };
    const checked = await checkWork(context, checkout, { ...scope, ...waiting, tier, summary });
    if ("halted" in checked) return both(risk, checked.halted);

    const { ran, declinedProposal } = checked;
    const results = ran && {
      commands: { ...ran.before, ...ran.after },
      checks: ran.checks,
      changedApp,
      retiredTests: ran.retired,
      promises: ran.promises,
    };
    const judged = { ...attempt, tree, results, verdicts: leaveToOwner(goal, attempt, checked.verdicts) };
    if (!ran) return both(risk, reject(goal, judged, declinedProposal));

    const promises = withFollowed(goal, ran.promises);
    const noted = both(risk, promises.length > 0 ? { set: { promises } } : {});
    if (judged.verdicts.some(blocks)) {
      const rejected = reject(goal, judged, declinedProposal);
      const runs = ran.checks.map(({ run }) => run);
      const otherWay =
        (await askForHost(context, runs, rejected)) ??
        (await letStepsFollow(checkout, { ...goal, promises }, judged, ran.promises));
      return both(noted, otherWay ?? rejected);
    }
    const told = needsNoModel(task, commandsOf(spec)) ? null : tellOfLosses(goal, judged);
    if (told) return both(noted, reject(goal, { ...judged, verdicts: told }));
    const tautologies = await findTautologies(checkout, { ...goal, promises }, due, tree);
    if (tautologies.length > 0) return both(noted, doubtChecks(goal, judged, tautologies));

    const needsReview = changedApp && (machineryOf(tier).reviewers.length > 0 || showsOnPages(judged));
    return both(noted, { attempt: { ...judged, state: needsReview ? "checked" : "passed" } });
  },
};

/** The implementer cannot mend a check. A fresh tester gets one chance to; after that, only the owner can. */
function doubtChecks(goal: Goal, judged: Attempt, tautologies: Criterion[]): GoalChange {
  const judgement = judgeTautologies(tautologies);
  const attempt = { ...judged, verdicts: restate(judged.verdicts, "proof", judgement) };
  if (!wasJudgedWith(goal, "tautology") && tautologies.every(({ check }) => isByTester(check))) {
    const reason = judgement.findings[0]?.detail ?? "";
    return {
      attempt: { ...attempt, disputes: tautologies.map(({ number }) => ({ criterion: number, reason, ours: true })) },
    };
  }
  const next = "Nothing in your app changed. Say what should happen in a way that can be seen or counted.";
  return both(reject(goal, attempt), blocked({ cause: judgement.headline, next, remedy: "criteria" }));
}
