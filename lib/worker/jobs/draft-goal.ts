import { chooseBuilder } from "../../agents/choose-builder";
import { draftCriteria } from "../../agents/roles/draft-criteria";
import { wishesOf } from "../../agents/roles/read-wishes";
import { findOversized } from "../../analysis/code/find-oversized";
import { openCheckout } from "../../checkout/open-checkout";
import { orderFor } from "../../checkout/order-for";
import { actions } from "../../domain/actions/action-table";
import { relistCriteria } from "../../domain/gates/check-up";
import type { Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result, unexpected } from "../../domain/problem";
import { commitChange } from "../../engine/commit-change";
import { watchOwner } from "../../engine/run/watchers";
import { gitHistory } from "../../git/git-history";
import { commandsInForce } from "../../owner/projects/views/project";
import { act } from "../../policy/approvals/act";
import { findGoal } from "../../store/goals/goals";
import { inHome } from "../../store/paths";
import { getProject } from "../../store/projects/projects";
import { parseCriteria } from "../../wording/typed/parse-criteria";
import { untilReady } from "../until-ready";

/** The architect suggests criteria for a draft. If the owner saves their own first, the suggestion is dropped. */
export async function draftGoal(goalId: string, shutdown: AbortSignal): Promise<Result> {
  const goal = await findGoal(goalId);
  if (goal?.draft?.drafting?.state !== "running") return ok();
  const watcher = watchOwner(goal, shutdown);
  const action = {
    actionId: actions.startBuilder.id,
    // They asked for the suggestions in person.
    actor: "owner",
    projectId: goal.projectId,
    goalId,
    payload: { step: "draft" },
  } as const;
  const work = (): Promise<Result<GoalChange>> =>
    untilReady(goal.projectId, watcher.signal).then(() => suggest(goal, watcher.signal));
  const acted = await act(action, () => work().catch(unexpected)).finally(watcher.end);
  if (watcher.signal.aborted) return ok();
  const result =
    acted.status === "done" ? acted.value : fail("Your rules do not let the builder suggest a list.", "Type your own.");
  await commitChange(
    goal,
    result.ok ? result.value : { draft: { drafting: { state: "failed", problem: result.problem } } },
  );
  return ok();
}

/** It reads a checkout, not the owner's folder, so that it sees no private file. */
async function suggest(goal: Goal, signal: AbortSignal): Promise<Result<GoalChange>> {
  signal.throwIfAborted();
  const project = await getProject(goal.projectId);
  const oversized = await findOversized(gitHistory(project.folder), [goal.text]);
  if (oversized) return { ok: false, problem: oversized };
  const root = inHome("work", `${goal.id}-draft-${goal.revision}`);
  const checkout = openCheckout(orderFor({ ...project, sharedFiles: [] }, root, true), { signal });
  try {
    await checkout.create({ kind: "linked", commit: "HEAD" });
    const turnContext = {
      projectId: project.id,
      goalId: goal.id,
      checkout,
      signal,
      builder: chooseBuilder(goal.builder),
    };
    const draft = await draftCriteria(turnContext, goal, commandsInForce(project));
    if (!draft.ok) return draft.problem ? { ok: false, problem: draft.problem } : ok({ draft: { drafting: null } });
    const own = goal.criteria.map(({ text }) => text);
    const ideas = parseCriteria(draft.value.criteria.join("\n")).filter(
      (idea) => !own.some((text) => text.toLowerCase() === idea.toLowerCase()),
    );
    const criteria = relistCriteria(goal.criteria, [...own, ...ideas].slice(0, limits.criteria));
    const numbered = [...own, ...draft.value.criteria].map((text, index) => ({ number: index + 1, text }));
    return ok({
      set: { criteria, wishes: wishesOf(draft.value.wishes, numbered) },
      draft: { drafting: { state: "finished", question: draft.value.question || null } },
    });
  } finally {
    await checkout.remove();
  }
}
