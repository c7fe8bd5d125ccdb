import { writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createWorld } from "../../../e2e/support/world";
import { actions, rules } from "../../domain/actions/action-table";
import { dials } from "../../domain/goals/autonomy";
import { db } from "../../store/database/database";
import { getGoal } from "../../store/goals/goals";
import { updateProject } from "../../store/projects/projects";
import { classify } from "../classify";
import { act } from "./act";
import { loadPolicy } from "./load-policy";
import { recordAnswer } from "./record-answer";

async function setUp() {
  const world = await createWorld();
  const goalId = await world.start();
  const { projectId } = await getGoal(goalId);
  const perform = vi.fn(async () => {});
  let lastSeen = await db().auditRow.count();
  return {
    world,
    where: { projectId, goalId },
    perform,
    attempt: (actionId, fingerprint, { actor = "engine", subject = { kind: "step", step: "plan" } } = {}) =>
      act({ actionId, actor, projectId, goalId, payload: {}, asking: { subject, fingerprint } }, perform),
    answer: (proposal, approved) => recordAnswer(proposal, projectId, { approved, said: null }),
    /** The stages of the audit rows written since the last call. */
    newStages: async () => {
      const rows = await db().auditRow.findMany({ where: { goalId, id: { gt: lastSeen } }, orderBy: { id: "asc" } });
      lastSeen = rows.at(-1)?.id ?? lastSeen;
      return rows.map(({ stage }) => stage);
    },
  };
}

test("an approval does not cover a changed patch", async () => {
  const { attempt, perform, answer } = await setUp();
  const addWork = (fingerprint) =>
    attempt(actions.addWork.id, fingerprint, { subject: { kind: "add-work", files: [] } });
  await answer((await addWork("one")).proposal, true);

  expect((await addWork("two")).status).toBe("waiting");
  expect((await addWork("one")).status).toBe("waiting");
  expect(perform).not.toHaveBeenCalled();
});

test("for any overrides and dial: no lock loosens, nothing Reserved runs unapproved, and every action has its rows", async () => {
  const { world, where, attempt, perform, answer, newStages } = await setUp();
  const locks = {
    [actions.changeSettings.id]: "R",
    [actions.deleteData.id]: "R",
    [actions.changeTest.id]: "R",
    [actions.publish.id]: "R",
    [actions.rewriteHistory.id]: "N",
    [actions.readSecrets.id]: "N",
  };
  const id = fc.oneof(
    fc.constantFrom(...rules.map((rule) => rule.id), 999),
    fc.constantFrom(...Object.keys(locks).map(Number)),
  );
  const override = fc.constantFrom(null, "A", "R", "N");
  const file = (actionId, to) =>
    `autonomy_overrides:\n${to ? `  - { action_id: ${actionId}, class: ${to} }\n` : "  []\n"}`;
  const seen = new Set();
  let round = 0;

  await fc.assert(
    fc.asyncProperty(
      id,
      override,
      override,
      fc.constantFrom(...dials),
      fc.constantFrom("engine", "implementer"),
      fc.boolean(),
      async (actionId, owners, projects, dial, actor, approved) => {
        writeFileSync(path.join(world.home, "overrides.yml"), file(actionId, owners));
        world.put({ ".wheelhouse/config.local.yml": file(actionId, projects) });
        await updateProject(where.projectId, { dial });
        const expected = classify({ actionId, actor }, await loadPolicy(where)).class;
        const again = (
          (fingerprint) => () =>
            attempt(actionId, fingerprint, { actor })
        )(`round ${round++}`);
        perform.mockClear();
        seen.add(expected);

        const first = await again();
        if (locks[actionId])
          expect(locks[actionId] === "N" ? ["refused"] : ["waiting", "refused"]).toContain(first.status);
        expect(perform).toHaveBeenCalledTimes(expected === "A" ? 1 : 0);
        expect(await newStages()).toEqual([{ A: "auto", R: "propose", N: "refused" }[expected]]);
        if (expected !== "R") return;

        expect((await again()).proposal.id).toBe(first.proposal.id);
        await answer(first.proposal, approved);
        expect(perform).not.toHaveBeenCalled();
        expect((await again()).status).toBe(approved ? "done" : "declined");
        expect(await newStages()).toEqual([approved ? "approved" : "rejected"]);
        // An approval is good for once.
        expect((await again()).status).toBe(approved ? "waiting" : "declined");
        expect(perform).toHaveBeenCalledTimes(approved ? 1 : 0);
        await newStages();
      },
    ),
    { seed: 3, numRuns: 200 },
  );
  expect([...seen].sort()).toEqual(["A", "N", "R"]);
});
