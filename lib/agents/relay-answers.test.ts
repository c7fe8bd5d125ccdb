import { expect, test } from "vitest";
import { storedProjects } from "../../e2e/support/stored-project";
import { actions } from "../domain/actions/action-table";
import { insertGoal } from "../store/goals/goals";
import { insertProposal, updateProposal, withdrawProposals } from "../store/goals/proposals";
import { relayAnswers } from "./relay-answers";

const newProject = storedProjects();

test("the owner's own words reach the builder, however many answers follow and after a request for changes", async () => {
  const { id: goalId } = await insertGoal(await newProject(), { text: "Delivery" });
  const answer = async (subject, state, reason) => {
    const asked = {
      goalId,
      actionId: actions.askOwner.id,
      subject,
      fingerprint: "",
      payload: {},
      trace: [],
      call: null,
    };
    await updateProposal((await insertProposal(asked)).id, { state, reason });
  };
  await answer(
    { kind: "choice", question: "Who?", options: ["Members"], recommended: "Members" },
    "approved",
    "Members",
  );
  await answer({ kind: "edit-file", task: 1, path: "a.js" }, "declined", "It is my accountant's");
  for (let more = 0; more < 11; more++) await answer({ kind: "edit-file", task: 1, path: "b.js" }, "declined", null);
  await withdrawProposals(goalId);
  const told = await relayAnswers(goalId, null);
  for (const words of ["they chose: Members", "It is my accountant's"]) expect(told).toContain(words);
});
