import { expect, test } from "vitest";
import { finish, write } from "../../../e2e/support/mock-model";
import { planOf, shellCheck, shellChecks } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { approve, must, pending, settle } from "../../../e2e/support/world";
import { criterionStatus } from "../../domain/goals/criterion";
import { approveProposal } from "../../owner/goals/decisions/answer-proposal";
import { requestChanges } from "../../owner/goals/request-changes";
import { getGoal } from "../../store/goals/goals";
import { buildReport } from "../report/report";

test.each([
  ["echoes its brief", ({ brief }) => brief],
  ["says done", "Done! All criteria pass."],
  ["makes a wrong change", [write("times.html", "<p>Open daily</p>"), finish({ summary: "All criteria pass." })]],
  ["calls finish and changes nothing", [finish({ summary: "All criteria pass." })]],
])("nothing is proven by a builder that %s", async (_, implementer) => {
  const world = await createSiteInMemory({ script: { implementer } });
  const goal = await world.run();

  expect(goal).toMatchObject({ state: "stopped", stopReason: "repeat", proposals: [] });
  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "rejected", "rejected"]);
  expect(goal.criteria.map(criterionStatus)).toEqual(["unproven"]);
  expect(goal.problem?.cause).toBe("We stopped after the same problem came back three times.");
  expect(world.tipOf(goal.workspace.branch)).toBe(world.tipOf());
});

test("a check that passes already is reported as such, and alone it starts no work", async () => {
  const tester = shellChecks({ 1: "test -f hours.html", 2: "test -f home.html" });
  const world = await createSiteInMemory({ script: { tester } });
  const mixed = await world.run({ criteria: ["There is a page of opening hours", "There is a home page"] });
  expect(mixed.state).toBe("done");
  expect(mixed.criteria.map(criterionStatus)).toEqual(["proven", "already-true"]);

  world.model.script.tester = shellCheck("test -f home.html");
  const nothingNew = await world.run({ criteria: ["There is a home page"] });
  expect(nothingNew).toMatchObject({ state: "blocked", attempts: [], problem: { remedy: "criteria" } });
  expect(buildReport(nothingNew).criteria).toMatchObject([{ status: "already-true" }]);
  expect(world.turns("implementer")).toHaveLength(1);
});

test("a task that earlier ones made needless is passed over", async () => {
  const world = await createSiteInMemory({ script: { plan: planOf({ title: "Prepare" }, { title: "Finish" }) } });
  const goal = await world.run();
  expect(goal.state).toBe("done");
  expect(goal.tasks.map(({ state }) => state)).toEqual(["kept", "not-needed"]);
});

test("finished work that the owner asks to change goes back to work, and every pass must be earned again", async () => {
  const world = await createSiteInMemory({ script: { tester: shellCheck("grep -q daily hours.html") } });
  const first = await world.run();
  expect(first.state).toBe("done");

  must(await requestChanges(first.id, { text: "- The page names the holidays" }));
  const reopened = await getGoal(first.id);
  expect(reopened).toMatchObject({ state: "working", finalCheck: null });
  expect(reopened.criteria.map(criterionStatus)).toEqual(["unproven", "unproven"]);
  expect((await approveProposal(pending(first).id)).ok).toBe(false);

  world.model.script.tester = shellCheck("grep -q holidays hours.html", 2);
  // The first try meets the new criterion by breaking the old one.
  world.model.script.implementer = ({ turn }) => [
    write("hours.html", turn === 2 ? "<p>Shut on holidays</p>" : "<p>Open daily, and shut on holidays</p>"),
    finish(),
  ];
  const second = await settle(first.id);
  expect(second.attempts.map(({ state }) => state)).toEqual(["kept", "rejected", "kept"]);
  expect(second.criteria.map(criterionStatus)).toEqual(["proven", "proven"]);
  expect(pending(second).fingerprint).not.toBe(pending(first).fingerprint);
  expect((await approve(second)).state).toBe("accepted");
  expect(world.read("hours.html")).toContain("daily, and shut");
});
