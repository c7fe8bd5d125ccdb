import { chooseBuilder } from "../../agents/choose-builder";
import { directBuilder, needsNoModel } from "../../agents/direct-builder";
import { implement } from "../../agents/roles/implement";
import type { Site } from "../../agents/run-role";
import { isByTester } from "../../model/criterion";
import type { Goal } from "../../model/goal";
import { type Attempt, repairKind, type Task } from "../../model/task";
import { actions } from "../../policy/action-table";
import { showChecks } from "../check-files";
import { type Desk, openDesk } from "../desk";
import { required, type Step, taskOf, workspaceOf } from "../step";
import { cutShort } from "../stops";
import { relevantCriteria } from "../task-order";

const longestAccount = 1000;

/** One try at the task, on top of whatever earlier tries left. Whatever the builder says, the gates judge what is there. */
export const build: Step = {
  actionId(goal) {
    const task = taskOf(goal);
    if (needsNoModel(task, workspaceOf(goal).commands)) return actions.fixDirectly.id;
    return task.kind === repairKind ? actions.handOver.id : actions.startBuilder.id;
  },
  async run(context) {
    const { goal } = context;
    const task = taskOf(goal);
    const desk = openDesk(context);
    const relevant = relevantCriteria(goal, task);
    await showChecks(desk, relevant);

    const site = siteFor(desk, goal, task);
    const ended = await implement(site, goal, task);
    if (!ended.ok) return cutShort(ended);

    const { answer } = ended.value;
    const builderSaid = answer?.cannot_continue?.trim().slice(0, longestAccount) || null;
    const declinedProposal = ended.value.declinedProposal ?? ((builderSaid && lastDeclined(goal)) || null);
    const attempt: Attempt = {
      number: goal.attempts.length + 1,
      task: task.number,
      lane: required(task.lane, "lane"),
      state: "built",
      summary: answer?.summary.slice(0, longestAccount) ?? "",
      // Only the tester's checks are open to dispute, and each once a try.
      disputes: relevant
        .filter(({ check, before }) => isByTester(check) && before?.outcome === "red")
        .flatMap(({ number }) => answer?.disputes.find(({ criterion }) => criterion === number) ?? []),
      stuck: builderSaid || declinedProposal ? { builderSaid, declinedProposal } : null,
      retiresTests: answer?.retires_tests ?? false,
      endsPromises: goal.promises.filter((_, index) => answer?.ends_promises.includes(index + 1)).map(({ id }) => id),
      objection: null,
      tree: await desk.snapshot(),
      verdicts: [],
      signature: null,
      results: null,
    };
    const where = { attempt: attempt.number, task: task.number };
    return {
      attempt,
      events: [
        site.actor ? { type: "changed-directly", ...where } : { type: "built", ...where, summary: attempt.summary },
      ],
    };
  },
};

function siteFor({ site, copy }: Desk, goal: Goal, task: Task): Site {
  const { commands } = workspaceOf(goal);
  if (needsNoModel(task, commands))
    return { ...site, actor: "engine", builder: directBuilder(task, commands, copy.folder) };
  return { ...site, builder: chooseBuilder(goal.builder, { quick: task.lane === "quick" }) };
}

function lastDeclined({ proposals }: Goal): string | undefined {
  return proposals.findLast(({ state }) => state === "declined")?.id;
}
