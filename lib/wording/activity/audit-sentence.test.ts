import { expect, test } from "vitest";
import { actions } from "../../domain/actions/action-table";
import { stepNameSchema } from "../../domain/goals/step-name";
import { auditSentence } from "./audit-sentence";

const read = (actor, actionId, payload, stage = "auto", outcome = "allowed") =>
  auditSentence({ actor, actionId, payload, stage, outcome });

test("technical text stays out of the sentence", () => {
  expect(read("implementer", actions.runCommand.id, { command: "npm test" })).toEqual({
    tone: "neutral",
    sentence: "The builder ran a command.",
    details: "npm test",
  });
  expect(read("tester", actions.editCopy.id, { path: "a.js", deleted: true })).toMatchObject({
    sentence: "The tester deleted a file in the copy of your app.",
    details: "a.js",
  });
});

test("a proposal and its answers tell one story", () => {
  const payload = { commit: "abc123", target: "main", proposal: "p1" };
  expect(read("engine", actions.addWork.id, payload, "propose", "waiting")).toEqual({
    tone: "attention",
    sentence: "Wheelhouse asked to add the work to your app.",
    details: "commit: abc123\ntarget: main",
  });
  expect(read("owner", actions.addWork.id, payload, "approved").sentence).toBe(
    "You said yes to the request to add the work to your app.",
  );
  expect(read("owner", actions.addWork.id, payload, "rejected", "Too\nsoon.").sentence).toBe(
    "You said no to the request to add the work to your app. Your reason: “Too soon”.",
  );
  expect(read("owner", actions.addWork.id, payload, "rejected", "").sentence).not.toContain("reason");
});

test("a reason that happens to read 'done in person' is still a no", () => {
  expect(read("owner", actions.addWork.id, {}, "rejected", "done in person").sentence).toMatch(/^You said no/);
});

test("a refusal gives our reason, and what the command could do", () => {
  expect(
    read("implementer", actions.publish.id, { command: "vercel --prod" }, "refused", "Your rule says never."),
  ).toEqual({
    tone: "bad",
    sentence: "The builder was not allowed to run a command that could publish your app. Your rule says never.",
    details: "vercel --prod",
  });
});

test("a model's question is shown as its own words", () => {
  expect(read("architect", actions.askOwner.id, { question: "Red or blue?" }, "propose", "waiting")).toEqual({
    tone: "attention",
    sentence: "The planner asked you a question.",
    builderSaid: "Red or blue?",
  });
});

test("an answer gives the choice, and an edit under an earlier yes says so", () => {
  expect(read("owner", actions.askOwner.id, { question: "Red or blue?" }, "approved", "Red").sentence).toBe(
    "You answered a question: “Red”.",
  );
  expect(
    read("implementer", actions.editCopy.id, { path: "a.js", proposal: "p" }, "auto", "approved earlier"),
  ).toMatchObject({
    sentence: "The builder changed a file in the copy of your app. You had said yes to this.",
    details: "a.js",
  });
});

test.each([
  ["changeSettings", { dial: "copilot" }, "You set the dial to Copilot."],
  [
    "changeSettings",
    { rule: actions.addWork.id, class: "A" },
    "You set the rule “Add the work to your app” to “Just do it”.",
  ],
  [
    "changeSettings",
    { rule: actions.addWork.id, class: null },
    "You cleared your choice for the rule “Add the work to your app”.",
  ],
  ["changeSettings", { forbiddenZones: ["pay/**"] }, "You changed which files are guarded."],
  ["changeSettings", { allowedHosts: [] }, "You changed which sites the builder may reach."],
  ["changeSettings", { name: "Shop" }, "You renamed the project to “Shop”."],
  ["changeSettings", { stopSharing: ".env" }, "You stopped sharing your file “.env”."],
  ["changeSettings", { shareFile: ".env" }, "You chose to let the builder use your file “.env”."],
  ["changeSettings", { unconfinedConsent: true }, "You let the builder work with no sealed space."],
  ["changeSettings", { unconfinedConsent: false }, "You stopped letting the builder work with no sealed space."],
  ["changeSettings", { builder: "openai some-model" }, "You connected a builder."],
  ["changeSettings", { builder: null }, "You disconnected the builder."],
  ["changeSettings", { commands: "detected" }, "You went back to the commands that we found in your app."],
  ["changeSettings", { install: null, test: "npm test" }, "You changed the commands that check your app."],
  ["changeSettings", { colour: "red" }, "You chose to change settings or rules."],
  ["addWork", { savedOwnFiles: 2 }, "You chose to save your own changes to two files."],
  ["reachNetwork", { host: "example.com" }, "You chose to reach the site “example.com”."],
])("what the owner did in person has its own sentence: %s with %j", (name, payload, sentence) => {
  expect(read("owner", actions[name].id, payload, "approved", "done in person").sentence).toBe(sentence);
});

test("each step has a sentence of its own, which names its task", () => {
  const steps = [...stepNameSchema.options, "draft", "answer"];
  const sentences = steps.map((step) => read("engine", actions.startBuilder.id, { step, task: 2 }).sentence);
  expect(new Set(sentences).size).toBe(steps.length);
  for (const sentence of sentences) expect(sentence).toMatch(/^Wheelhouse .* \(step 2\)\.$/);
});

test("what is unknown falls back on the action's title", () => {
  for (const { id, title } of Object.values(actions)) {
    const { sentence, details } = read("engine", id, { step: "constructor", novel: 1 }, "refused", "");
    expect(sentence.toLowerCase()).toBe(`wheelhouse was not allowed to ${title.toLowerCase()}.`);
    expect(details).toBe("novel: 1");
  }
  expect(read("critic", 999, {}).sentence).toBe(
    "A builder went ahead to take a step that we have no name for (number 999).",
  );
});

test("a question that the rule left to the builder is not said to have been put", () => {
  expect(read("implementer", actions.askOwner.id, { question: "Red or blue?" }).sentence).toBe(
    "The builder had a question. You were not asked, since your rule lets the builder decide.",
  );
});

test("an old row about giving up, which does not say what became of the work, claims nothing about it", () => {
  expect(read("owner", actions.giveUp.id, { cause: "Stuck." }, "approved").sentence).toBe(
    "You chose not to go on with the part that was stuck.",
  );
});
