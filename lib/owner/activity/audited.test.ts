import { expect, test } from "vitest";
import { reachedFrom, requestHandlers } from "../../../e2e/support/call-graph";
import { storedProjects } from "../../../e2e/support/stored-project";
import { actions } from "../../domain/actions/action-table";
import { newCriterion } from "../../domain/goals/criterion";
import { newTask } from "../../domain/goals/task";
import { fail, ok } from "../../domain/problem";
import { act } from "../../policy/approvals/act";
import { proposeGivingUp } from "../../policy/approvals/giving-up";
import { applyGoalChange, getGoal } from "../../store/goals/goals";
import { recordSightings } from "../../store/live/live-problems";
import { updateProject } from "../../store/projects/projects";
import { readReport } from "../../wording/live/read-log";
import { addHint } from "../goals/add-hint";
import { changeLimits } from "../goals/change-limits";
import { discardGoal } from "../goals/discard-goal";
import { createDraft } from "../goals/draft/create-draft";
import { saveDraft } from "../goals/draft/save-draft";
import { resumeGoal } from "../goals/resume-goal";
import { startGoal } from "../goals/start-goal";
import { pauseGoal, stopGoal } from "../goals/stop-goal";
import { keepWhatIsProven } from "../goals/ways-on";
import { fixProblem, markProblem } from "../live/handle-problem";
import { askForLook } from "../projects/ask-for-look";
import { createProject } from "../projects/new/create-project";
import { removeProject } from "../projects/remove-project";
import { setRule } from "../rules/set-rule";
import { requestAgent } from "../settings/install-agent";
import { activityView } from "./activity-view";

const newProject = storedProjects();

/** These store something, and write no row themselves. */
const notAuditedHere = {
  askAction: "the worker audits it when it runs",
  askForSetUpAction: "the worker audits it when it runs",
  bringBackAction: "the worker audits it when it runs",
  takeOutReleaseAction: "the worker audits it when it runs",
  checkPromisesAction: "the worker audits it when it runs",
  reverseGoalAction: "the worker audits it when it runs",
  startCheckUpAction: "the worker audits it when it runs",
  testConnectionAction: "saves nothing that lasts",
  recheckComputerAction: "only looks at this computer",
  "app/live/waiting/route.ts#POST": "notes what the browser has shown",
};

test("whatever the dashboard can change is audited", () => {
  const handlers = requestHandlers();
  const unaudited = handlers.filter((handler) => {
    const reached = reachedFrom(handler);
    const writes = [...reached].some((name) =>
      /^lib\/store\/(database\/database\.ts#transact|home\/keys\.ts#writeKey)$/.test(name),
    );
    // Declining a rollback is an answer, which writes its own row.
    const audits = reached.has("lib/policy/approvals/act.ts#act") || reached.has("lib/owner/live/publish.ts#keepLive");
    return writes && !audits;
  });
  expect(handlers.length).toBeGreaterThan(70);
  expect(unaudited.map((name) => name.replace(/.*actions\.ts#/, "")).sort()).toEqual(
    Object.keys(notAuditedHere).sort(),
  );
});

/** The sentences that Activity gains from a command. */
async function said(command) {
  const [newest] = (await activityView()).entries;
  expect(await command()).toMatchObject({ ok: true });
  const { entries } = await activityView();
  return entries
    .filter(({ id }) => id > (newest?.id ?? 0))
    .map(({ sentence }) => sentence)
    .reverse()
    .join(" ");
}

async function drafted(edits = {}) {
  const { goalId } = (await createDraft(await newProject(), "Sell rye")).value;
  await saveDraft(goalId, { criteria: ["Rye is listed"], ...edits });
  return goalId;
}

test("each thing that the owner does to a goal is one true sentence", async () => {
  const id = await drafted();
  const commands = [
    [() => saveDraft(id, { text: "Sell spelt" }), "You changed the draft of a goal."],
    [() => saveDraft(id, { text: "Sell spelt" }), ""],
    [() => startGoal(id), "You started a goal."],
    [() => changeLimits(id, { maxDollars: "25" }), "You changed a goal’s limits. Money: from $10 to $25."],
    [() => addHint(id, "Look in the menu"), "You gave the builder a hint."],
    [() => pauseGoal(id), "You asked for a goal to pause."],
    [() => stopGoal(id), "You stopped a goal."],
    [() => resumeGoal(id), "You had a goal carry on."],
    [() => discardGoal(id), "You threw a goal’s work away."],
  ];
  for (const [command, sentence] of commands) expect(await said(command)).toBe(sentence);
});

test("a start that a trigger makes is not the owner's", async () => {
  const start = { trigger: "schedule", at: new Date(Date.now() + 3_600_000).toISOString() };
  const id = await drafted({ start });
  expect(await said(() => startGoal(id))).toBe("You set a goal to start later.");
  expect(await said(() => saveDraft(id, {}))).toBe("You called off a goal’s start.");
  await startGoal(id);
  expect(await said(() => startGoal(id, "schedule"))).toBe("Wheelhouse started a goal at the time that you set.");
});

test.each([
  [keepWhatIsProven, "You kept what is proven, and left the rest out."],
  [discardGoal, "You threw a goal’s work away."],
  [resumeGoal, "You had a goal carry on."],
])("the way on from a stuck goal is named for what it was: %#", async (command, sentence) => {
  const id = await drafted();
  const run = (outcome) => ({ outcome, excerpt: "" });
  const criteria = [{ ...newCriterion(1, "Rye"), before: run("red"), after: run("green") }, newCriterion(2, "Spelt")];
  const tasks = [newTask({ number: 1, title: "Spelt", criteria: [2] })];
  const problem = { cause: "Stuck.", next: "Give a hint.", remedy: "hint" };
  await applyGoalChange(id, { set: { state: "stopped", criteria, tasks, problem } });
  await proposeGivingUp(await getGoal(id));
  expect(await said(() => command(id))).toBe(sentence);
});

test("projects, drafts and problems are audited, and no rule keeps the owner from their own work", async () => {
  await setRule({ projectId: null, actionId: actions.directWork.id, class: "N" });
  const projectId = await newProject();
  await updateProject(projectId, { state: "ready" });
  const [problem] = await recordSightings(projectId, [readReport("Checkout fails", 1)]);
  const commands = [
    [() => createProject({ kind: "starter", starter: "website", name: "Cakes" }), "You added the project “Cakes”."],
    [() => createDraft(projectId, "Sell rye"), /^You drafted the goal “Sell rye”\./],
    [() => fixProblem(projectId, problem), /^You drafted the goal “Mend the fault/],
    [() => markProblem(projectId, problem, "dismissed"), "You said that a problem on your live site is no problem."],
    [() => requestAgent("codex"), "You asked us to install a coding agent."],
    [
      () => askForLook(projectId, { unasked: true }),
      "We looked at your app’s first page, since the app was new or changed.",
    ],
    [() => askForLook(projectId), "You had us look at your app's first page."],
    [() => removeProject(projectId), "You removed the project “Shop”."],
  ];
  for (const [command, sentence] of commands) expect(await said(command)).toMatch(sentence);
});

test("an action that was allowed and then failed does not read as done", async () => {
  const action = {
    actionId: actions.addWork.id,
    actor: "owner",
    projectId: await newProject(),
    goalId: null,
    payload: {},
  };
  const add = async () => (await act(action, async () => fail("A folder is read-only.", "Mend it."))) && ok();
  expect(await said(add)).toBe(
    "You chose to add the work to your app. We were to add the work to your app, and it did not work. A folder is read-only.",
  );
});
