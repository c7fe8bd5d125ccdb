import fc from "fast-check";
import { expect, test } from "vitest";
import { storedProjects } from "../../../../e2e/support/stored-project";
import { actions, findRule, rules } from "../../../domain/actions/action-table";
import { dials } from "../../../domain/goals/autonomy";
import { noCommands } from "../../../domain/projects/commands";
import { baseline } from "../../../engine/steps/baseline";
import { judge } from "../../../engine/steps/judge";
import { review } from "../../../engine/steps/review";
import { verify } from "../../../engine/steps/verify";
import { classify } from "../../../policy/classify";
import { makePolicy } from "../../../policy/fixtures/make-policy";
import { exceptionSentences } from "../../../policy/in-force/exceptions";
import { ifWorseSentence } from "../../../policy/in-force/if-worse";
import { wordsInForce } from "../../../policy/in-force/in-force";
import { assessRisks } from "../../../policy/safety/assess-risks";
import { getProject, updateProject } from "../../../store/projects/projects";
import { createDraft } from "../../goals/draft/create-draft";
import { viewDraft } from "../../goals/views/draft";
import { viewLive } from "../../live/views/live";
import { viewWeeks } from "../../projects/views/weeks";
import { setRule } from "../set-rule";
import { rulesView } from "./rules-view";
import { viewSafety } from "./safety";

const newProject = storedProjects();
const check = (holds) => fc.assert(fc.property(policies, holds), { seed: 25, numRuns: 400 });
const layer = fc.array(
  fc.record({ actionId: fc.constantFrom(...rules.map(({ id }) => id)), class: fc.constantFrom("A", "R", "N") }),
  { maxLength: 40, size: "max" },
);
const policies = fc
  .record({
    dial: fc.constantFrom(...dials),
    overrides: fc.record({ owner: layer, project: layer, projectMayLoosen: fc.boolean() }),
  })
  .map(makePolicy);
const classOf = (actionId, policy, actor = "engine") => classify({ actionId, actor }, policy).class;

test("under any rules, Safety promises a guard only if the action that runs it is allowed", () => {
  const project = { readable: "all", commands: { ...noCommands, test: "t" }, usualFilesGuarded: true, publishes: true };
  check((policy) => {
    const assessed = assessRisks({ sandbox: true, builder: true, scanners: [], project, policy });
    const promised = assessed.flatMap(({ protectedBy }) => protectedBy).join(" ");
    const runs = (...steps) => steps.every(({ actionId }) => classOf(actionId, policy) !== "N");
    const expected = {
      "A fresh reviewer reads": runs(judge, review),
      "a second reviewer asks": runs(judge, review),
      "We stop work that writes a key": runs(judge),
      "We follow what visitors type": runs(judge),
      "once more on a clean copy": runs(baseline, verify),
      "A check-up runs your app": classOf(actions.runSecurityAudit.id, policy, "owner") !== "N",
      "take a bad one back": classOf(actions.rollBack.id, policy) === "A",
      "change to a test is put to you": runs(judge) && classOf(actions.changeTest.id, policy) === "R",
      "side by side": classOf(actions.startBuilder.id, policy) === "A",
    };
    expect(Object.fromEntries(Object.keys(expected).map((words) => [words, promised.includes(words)]))).toEqual(
      expected,
    );
    for (const { status, gaps } of assessed) expect(gaps.length > 0).toBe(status !== "enforced");
  });
});

test("under any rules, the dial, the start page and Publish say what act() would do", () => {
  check((policy) => {
    const words = wordsInForce(policy);
    for (const dial of dials) {
      const [plan, step, result] = [actions.markPlanReady.id, actions.keepTask.id, actions.addWork.id].map((id) =>
        classOf(id, { ...policy, dial }),
      );
      const isStopped = plan === "N" || step === "N";
      for (const sentence of [words.dial[dial].meaning, words.dial[dial].asks]) {
        const approved = /approve ([^.]*)/.exec(sentence)?.[1] ?? "";
        expect(["plan", "step", "result"].map((part) => approved.includes(part))).toEqual(
          [plan, step, result].map((each) => each === "R" && !isStopped),
        );
        expect([/stops there/.test(sentence), /unasked/.test(sentence)]).toEqual([
          isStopped,
          result === "A" && !isStopped,
        ]);
      }
    }
    expect(words.appChanges.includes("only when you")).toBe(classOf(actions.addWork.id, policy) === "R");
    expect(words.otherSites.includes("We will ask")).toBe(classOf(actions.reachNetwork.id, policy) === "R");
    expect(words.weeklyReports.includes("each Monday")).toBe(classOf(actions.writeReport.id, policy) === "A");
    expect(words.lessons.includes("we note it")).toBe(classOf(actions.writeLessons.id, policy) === "A");
    for (const { actionId } of [baseline, judge, review, verify])
      expect(words.stops.join().includes(findRule(actionId).title)).toBe(classOf(actionId, policy) === "N");

    const ifWorse = (way) => ifWorseSentence({ hasGoodVersion: true, changesDatabase: false, ...way }, "Shop", policy);
    expect(ifWorse()).toMatch(
      { A: /^We take the change out/, R: /^We ask you/, N: /^We tell you/ }[classOf(actions.rollBack.id, policy)],
    );
    for (const way of [{ hasGoodVersion: false }, { changesDatabase: true }])
      expect(ifWorse(way)).not.toContain("We take");

    const forAll = { ...policy, overrides: { ...policy.overrides, project: [] } };
    const named = exceptionSentences("Shop", policy).filter((sentence) => sentence.includes("is “Never”"));
    const excepted = rules.filter(
      ({ id, performed }) => performed && classOf(id, forAll) === "N" && classOf(id, policy) !== "N",
    );
    expect(named.map((sentence) => /“(.*?)”/.exec(sentence)[1])).toEqual(excepted.map(({ title }) => title));
  });
});

test("a Never shows on every screen that spoke of it, and a project's exception is named", async () => {
  const [id, other] = [await newProject(), await newProject()];
  await updateProject(id, { allowedHosts: ["api.example.com"] });
  for (const actionId of [
    actions.writeReport.id,
    actions.secondOpinion.id,
    actions.reachNetwork.id,
    actions.rollBack.id,
  ])
    await setRule({ projectId: null, actionId, class: "N" });
  await setRule({ projectId: id, actionId: actions.rollBack.id, class: "A" });
  await setRule({ projectId: id, actionId: actions.addWork.id, class: "A" });
  const [project, plain] = [await getProject(id), await getProject(other)];

  expect((await viewSafety(plain)).risks["not-available"].find(({ id }) => id === "happy-path-bias")).toMatchObject({
    gaps: [expect.stringContaining("Your rule for “Get a second opinion” is “Never”.")],
    action: { href: `/projects/${other}/rules` },
  });
  const exceptions = [
    "For all projects, your rule for “Undo a bad release” is “Never”. “Shop” has an exception: “Just do it”.",
    expect.stringMatching(/“Reach a site on the internet” is “Never”\. “Shop” has an exception: .*api\.example\.com/),
  ];
  for (const view of [await viewSafety(project), await viewSafety(null), await rulesView(id), await rulesView(null)])
    expect(view.exceptions.map(({ sentence }) => sentence)).toEqual(exceptions);
  expect((await viewSafety(plain)).exceptions).toEqual([]);

  expect((await viewLive(plain)).ifWorse).toMatch(/^We tell you, and it stays live\. .* is “Never”\./);
  expect((await viewLive(project)).ifWorse).toMatch(/^We take the change out.* has an exception/);
  expect((await viewWeeks(id)).lead).toMatch(/^We write none\./);
  const draft = await viewDraft((await createDraft(id, "Sell rye")).value.goalId);
  expect(draft.inForce.stops).toEqual(["Your rule for “Get a second opinion” is “Never”."]);
  expect(draft.questions.at(-1).answer).toMatch(/^We ask you to approve the plan\. Proven work is added .* unasked\./);
});
