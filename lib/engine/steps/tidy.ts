import { actions } from "../../domain/actions/action-table";
import type { Goal } from "../../domain/goals/goal";
import { goalCopy } from "../../store/home/copy-folders";
import { deletePicturesExcept } from "../../store/projects/pictures";
import { branchName } from "../branch-name";
import { cleanCopy, openBareCheckout, spareCopy } from "../goal-checkout";
import type { EngineStep } from "../step";
import { sideCopy } from "../tries/build-ahead";
import { learn } from "../tries/learn";

/** An accepted or discarded goal leaves behind no working copy, no branch and no picture that nothing shows. */
export const tidy: EngineStep = {
  actionId: actions.cleanUp.id,
  async run(context) {
    const { goal, project, repository } = context;
    // A process that was killed leaves the further copies behind.
    const further = [...goal.tasks.map((task) => sideCopy(goal, task)), cleanCopy(goal.id), spareCopy(goal.id)];
    for (const copy of [...further, goalCopy(goal.id)]) await openBareCheckout(context, copy).remove();
    await repository.deleteBranch(goal.workspace?.branch ?? branchName(goal));
    await deletePicturesExcept({ projectId: project.id, goalId: goal.id }, picturesShown(goal));
    await learn(goal);
    return { set: { phase: "finished" } };
  },
};

function picturesShown({ criteria, promises, attempts, finalCheck, reference }: Goal): string[] {
  const runs = [...criteria, ...promises].flatMap(({ before, after }) => [before, after]);
  const unkept = attempts.flatMap(({ results }) => results?.checks.map(({ run }) => run) ?? []);
  const findings = [...attempts, finalCheck].flatMap(
    (judged) => judged?.verdicts.flatMap((each) => each.findings) ?? [],
  );
  const pairs = finalCheck?.verdicts.flatMap(({ pagePairs = [] }) => pagePairs) ?? [];
  return [
    reference,
    ...[...runs, ...unkept].flatMap((run) => [run?.picture, ...(run?.replay ?? [])]),
    ...findings.flatMap(({ picture, pictureBefore }) => [picture, pictureBefore]),
    ...pairs.flatMap(({ before, after }) => [before, after]),
  ].filter((id) => typeof id === "string");
}
