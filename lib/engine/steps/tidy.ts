import { actions } from "../../domain/actions/action-table";
import type { Goal } from "../../domain/goals/goal";
import { goalCopy, removeCopy } from "../../git/copies/working-copy";
import { branchName, deleteBranch } from "../../git/history/goal-branch";
import { deletePicturesExcept } from "../../store/projects/pictures";
import { cleanCopy, spareCopy } from "../desk";
import type { EngineStep } from "../step";
import { removeSideCopies } from "../tries/build-ahead";
import { learn } from "../tries/learn";

/** An accepted or discarded goal leaves behind no working copy, no branch and no picture that nothing shows. */
export const tidy: EngineStep = {
  actionId: actions.cleanUp.id,
  async run({ goal, project }) {
    await removeSideCopies(project.folder, goal);
    for (const copy of [cleanCopy(goal.id), spareCopy(goal.id)]) await removeCopy(project.folder, copy);
    await removeCopy(project.folder, goalCopy(goal.id));
    await deleteBranch(project.folder, goal.workspace?.branch ?? branchName(goal));
    await deletePicturesExcept({ projectId: project.id, goalId: goal.id }, picturesShown(goal));
    await learn(goal);
    return { set: { tidied: true } };
  },
};

function picturesShown({ criteria, promises, attempts, finalCheck, reference }: Goal): string[] {
  const runs = [...criteria, ...promises].flatMap(({ before, after }) => [before, after]);
  const unkept = attempts.flatMap(({ results }) => results?.checks.map(({ run }) => run) ?? []);
  const findings = [...attempts, finalCheck].flatMap(
    (judged) => judged?.verdicts.flatMap((each) => each.findings) ?? [],
  );
  return [reference, ...[...runs, ...unkept, ...findings].map((each) => each?.picture)].filter(
    (id) => typeof id === "string",
  );
}
