import { expect, test } from "vitest";
import { newCriterion } from "../../lib/domain/goals/criterion";
import { approveProposal } from "../../lib/owner/goals/decisions/answer-proposal";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import { startGoal } from "../../lib/owner/goals/start-goal";
import { applyGoalChange } from "../../lib/store/goals/goals";
import { finish, write } from "../support/mock-model";
import { planOf } from "../support/site";
import { createWorld, must, pending, settle } from "../support/world";

test("a table that strangers can read, handed over by Fix this, is proven closed by asking it again", async () => {
  const closing = "supabase/migrations/2_close.sql";
  const tries = ["comment on table entries is 'Private';\n", "alter table entries enable row level security;\n"];
  const world = await createWorld({
    files: {
      "index.html": "<h1>Club</h1>",
      "supabase/migrations/1_entries.sql": "create table entries (id serial primary key, email text);\n",
    },
    script: {
      plan: planOf({ title: "Close the list", files: [closing] }),
      implementer: ({ brief }) => [write(closing, tries[Number(/is not true yet/.test(brief))]), finish()],
    },
  });
  const { goalId } = must(await createDraft(await world.project(), "Keep the list private"));
  const check = {
    kind: "finding",
    gate: "permissions",
    rule: "anyone-reads-entry",
    file: "supabase/migrations/1_entries.sql",
  };
  await applyGoalChange(goalId, { set: { criteria: [newCriterion(1, "Strangers cannot read the list", check)] } });
  must(await startGoal(goalId));

  // Work on stored data asks at each step.
  let goal = await settle(goalId);
  for (; goal.state === "waiting_user"; goal = await settle(goalId)) must(await approveProposal(pending(goal).id));
  expect(goal.criteria[0].before.excerpt).toContain("Anyone can read the email addresses");
  expect([goal.state, goal.attempts.map(({ state }) => state)]).toEqual(["done", ["rejected", "kept"]]);
});
