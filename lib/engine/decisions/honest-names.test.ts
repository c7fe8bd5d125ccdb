import { expect, test } from "vitest";
import { finish, write } from "../../../e2e/support/mock-model";
import { openingHours, shellCheck } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { approve, decline, pending } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { setRule } from "../../owner/rules/set-rule";
import { listPromises } from "../../store/projects/promises";
import { buildReport } from "../report/report";
import { reportText } from "../report/report-text";

const warm = "It looks warm and professional";
const byEye = [finish({ checks: [{ criterion: 1, by_eye: true }] })];

test("taste is the owner's to confirm and to judge: no check, no promise, and no rule adds it", async () => {
  const site = await createSiteInMemory({ script: { tester: byEye } });
  await setRule({ projectId: null, actionId: actions.addWork.id, class: "A" });

  const asked = await site.run({ text: "Make it warm", criteria: [warm] });
  expect(pending(asked).subject).toEqual({ kind: "by-eye", criteria: [{ number: 1, text: warm }] });
  expect(asked.attempts).toEqual([]);

  const done = await approve(asked);
  expect(pending(done).subject).toMatchObject({ kind: "add-work", toJudge: { byEye: [warm] } });
  expect(buildReport(done)).toMatchObject({
    status: { sentence: "One thing is for you to judge. The work is not in your app until you add it." },
    criteria: [{ status: "for-owner", label: "For you to judge" }],
  });

  const added = await approve(done);
  expect([added.state, buildReport(added).criteria[0].label]).toEqual(["accepted", "Judged by you"]);
  expect(await listPromises({ projectId: added.projectId })).toEqual([]);
  // The same rule does add work that leaves nothing to judge.
  Object.assign(site.model.script, {
    tester: shellCheck("test -f map.html"),
    implementer: [write("map.html", "Map\n"), finish()],
  });
  expect((await site.run({ text: "Add a map", criteria: ["There is a map"] })).state).toBe("accepted");
});

test("when the owner will not judge it, the tester must write a check", async () => {
  const tester = ({ results }) => (results.length === 0 ? byEye : shellCheck("test -f hours.html"));
  const site = await createSiteInMemory({ script: { tester } });

  const done = await decline(await site.run(), "Look for the page");

  expect(site.model.latest("tester")).toMatchObject({
    brief: expect.stringContaining("Look for the page"),
    results: [expect.stringContaining("will not judge criterion 1 by eye")],
  });
  expect(buildReport(done).criteria[0].label).toBe("Proven");
});

test("the report names a faked service, the wishes that were left out, and every warning", async () => {
  const [file] = shellCheck("test -f hours.html");
  const checks = [{ criterion: 1, file: "checks/1.sh", command: "sh checks/1.sh", fakes: ["Stripe"] }];
  const site = await createSiteInMemory({
    script: {
      tester: [file, finish({ checks, warning: "No card is charged in this check." })],
      implementer: [openingHours, finish({ summary: "Added the button.", warning: "You must add your Stripe key." })],
    },
  });

  let goal = await site.run({
    text: "Take people to Stripe, email a receipt and show our logo",
    criteria: ["It takes the person to Stripe"],
  });

  while (goal.state === "waiting_user") goal = await approve(goal);
  const report = buildReport(goal);
  expect(report.status.sentence).toContain(
    "One thing is proven with a stand-in. Two wishes in your goal are not on your list.",
  );
  expect(report.uncovered).toEqual(["email a receipt", "show our logo"]);
  for (const words of [
    "Proven with a stand-in: It takes",
    "The real one was never reached",
    "- show our logo",
    "No card is charged",
    "add your Stripe key",
  ])
    expect(reportText(report)).toContain(words);
});

test("a finish in the same reply as a refused write is held, until the tester has seen the refusal", async () => {
  const tester = ({ results }) => [
    ...(results.length === 0 ? [write("helper.sh", "true\n")] : []),
    ...shellCheck("test -f hours.html"),
  ];
  const site = await createSiteInMemory({ script: { tester } });

  expect((await site.run()).state).toBe("done");

  const { results } = site.model.latest("tester");
  expect([results[0], results[2]]).toEqual([expect.stringMatching(/^Refused/), expect.stringMatching(/^Not yet/)]);
});

test("a deliberate break that gets no answer clears nothing", async () => {
  const site = await createSiteInMemory({
    script: { implementer: [write("hours.js", "console.log(9 + 8);\n"), finish()] },
  });
  const criteria = [{ text: "The closing time is worked out", check: { command: ["awaits", "9 + 8", "hours.js"] } }];
  const goal = await site.runFile({
    goal: "Show the hours",
    criteria,
    tasks: [{ title: "Work it out", files: ["hours.js"] }],
  });

  expect([goal.state, goal.problem.cause]).toEqual(["blocked", expect.stringContaining("proves nothing")]);
});

test("steps are not red on pages that we cannot start, so a start script proves nothing", async () => {
  const site = await createSiteInMemory();
  const goal = await site.runFile({
    goal: "Name us",
    criteria: [{ text: "It says Bakery", check: { steps: ['See "Bakery"'] } }],
  });

  expect(goal).toMatchObject({
    state: "blocked",
    attempts: [],
    problem: { cause: expect.stringContaining("no way to start it") },
  });
  expect(buildReport(goal).criteria[0].label).toBe("Could not check");
});
