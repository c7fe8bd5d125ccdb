import { scopeOf } from "../../lib/domain/goals/final-check";
import { emptySpec } from "../../lib/domain/projects/app-spec";
import { insertGoal } from "../../lib/store/goals/goals";
import { addPromises } from "../../lib/store/projects/promises";

export const trivialCheck = { kind: "command", author: "owner", command: ["true"], files: [] };

/** Gives a way to put accepted goals, each with one promise, into a history without the seconds that running one takes. */
export function acceptingGoals(world, projectId: string) {
  return async (text, changes, fields = {}, land = () => world.commit(changes)): Promise<string> => {
    const base = world.git("rev-parse", "HEAD");
    await land();
    const head = world.git("rev-parse", "HEAD");
    const place = { branch: "work", target: "main", gitFolder: "", hasOwnProgress: false, confined: true };
    const workspace = { ...place, base, head, spec: emptySpec, firstPage: null, hadSetUpTurn: false, unsavedFiles: 0 };
    const files = Object.keys(changes).map((path) => ({ path, change: "changed", linesAdded: 1, linesRemoved: 0 }));
    const goal = await insertGoal(projectId, {
      text,
      state: "accepted",
      phase: "finished",
      workspace,
      landing: { commit: head, folder: world.folder, shownInProject: true },
      finalCheck: { commit: head, scope: scopeOf({ workspace, criteria: [] }), verdicts: [], files },
      ...fields,
    });
    const promise = { id: text, projectId, goalId: goal.id, text: `${text} works`, check: trivialCheck, picture: null };
    await addPromises([promise]);
    return goal.id;
  };
}
