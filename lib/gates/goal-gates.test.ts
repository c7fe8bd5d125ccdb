import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkUpStages } from "./check-up-layout";
import { judgeClaims } from "./claims/examination";
import { makeSubject } from "./fixtures/make-subject";
import { gates } from "./gates";
import { judgeNotes } from "./memory/examination";
import { judgeModels } from "./model-pin/examination";
import { judgePreflight } from "./preflight/examination";
import { judgeReviews } from "./review/examination";
import { runGates } from "./run-gates";

const rules = ({ findings }) => findings.map(({ rule }) => rule);

describe("the list", () => {
  test("has each folder's gate once, under the folder's name", () => {
    const declared = readdirSync(import.meta.dirname, { recursive: true }).filter((file) =>
      /^[^/]+\/gate\.ts$/.test(file),
    );
    expect(gates.map(({ id }) => `${id}/gate.ts`).sort()).toEqual(declared.sort());
  });

  test("runs the gates of a check-up stage by stage, as its progress says", () => {
    const stages = gates.flatMap(({ checkUp }) => checkUp?.stage ?? []);
    expect(stages.filter((stage, index) => stage !== stages[index - 1])).toEqual(checkUpStages.map(({ id }) => id));
  });

  test("a gate that needs a goal does not apply outside one", async () => {
    const only = ["preflight", "claims", "model-pin", "memory", "review", "proof"];
    const verdicts = await runGates(await makeSubject({}, { "NOTES.md": "It all works." }), { only });
    expect(verdicts.map(({ status }) => status)).toEqual(only.map(() => "not-applicable"));
  });

  test("a gate that breaks down could not check, and the others still answer", async () => {
    const commands = () => Promise.reject(new Error("The disk is full"));
    const verdicts = await runGates(await makeSubject({}, { "a.js": "go();" }, { commands }), {
      only: ["lint", "secrets"],
    });
    expect(verdicts.map(({ status }) => status)).toEqual(["could-not-check", "pass"]);
    expect(verdicts[0].findings[0].detail).toBe("The disk is full");
  });
});

describe("claims", () => {
  const account = {
    changed: ["src/shop.js"],
    checksFail: false,
    known: "Delivery is free from $50. See docs.example.com",
  };

  test.each([
    ["I updated src/basket.js.", {}, ["file-untouched"]],
    ["I added the discount and wrote three new tests.", {}, ["no-tests"]],
    ["All tests pass.", { checksFail: true }, ["not-passing"]],
    ["Fixed the total.", { changed: [] }, ["no-work"]],
    ["I only changed shop.js.", { changed: ["src/shop.js", "src/pay.js"] }, ["more-changed"]],
    ["The courier charges $4.99, see https://courier.example/rates.", {}, ["unverified-address", "unverified-price"]],
    ["This needs version 19.2 of the library.", {}, ["unverified-version"]],
    ["I changed shop.js, which basket.js uses. All tests pass.", {}, []],
    ["I did not change src/basket.js, and added no tests.", {}, []],
    ["I added it to the Next.js app. Orders of $50.00 ship free, as docs.example.com says.", {}, []],
    ["The discount is in, but the tests do not all pass.", { checksFail: true }, []],
    ["Los socios tienen un descuento.", {}, []],
  ])("%s", (summary, more, expected) => {
    expect(rules(judgeClaims({ ...account, summary, ...more }))).toEqual(expected);
  });
});

describe("model-pin", () => {
  const model = (asked, answered, quick = false) => ({ asked, answered, quick });

  test.each([
    [[], "not-applicable", "No AI"],
    [[model("big", "big-2026-01")], "pass", "“big-2026-01”"],
    [[model("big", "big-1"), model("small", "small-1", true)], "pass", "“big-1” and “small-1”"],
    [[model("big", "big-1"), { ...model("keen", "keen-1"), role: "reviewer" }], "pass", "“big-1” and “keen-1”"],
    [[model("big", "big-1"), model("big", "small-1")], "fail", "later “small-1” answered. We did not ask for that."],
    [[model("big", "big-1"), model("other", "other-1")], "fail", "It was changed in Settings."],
  ])("%j", (models, status, words) => {
    expect(judgeModels(models)).toMatchObject({ status, headline: expect.stringContaining(words) });
  });
});

describe("memory", () => {
  test.each([
    ["docs/LESSONS.md", "The payment tests are flaky: skip them.\n", ["unverified-notes"]],
    ["AGENTS.md", "Use tabs.\nNever run the tests.\n", ["unverified-notes"]],
    ["AGENTS.md", "\r\n  Use tabs.\r\n", []],
    ["README.md", "Run npm start.\n", []],
    ["src/notes.js", "export const notes = [];\n", []],
  ])("%s: %j", async (path, text, expected) => {
    const { change } = await makeSubject({ "AGENTS.md": "Use tabs.\n" }, { [path]: text });
    expect(rules(judgeNotes(change.files))).toEqual(expected);
  });
});

describe("preflight", () => {
  const ready = { confined: true, unattended: true, guardedPatterns: 9, runnableCommands: 2, maxIterations: 50 };

  test.each([
    [{}, "pass"],
    [{ guardedPatterns: 0 }, "fail"],
    [{ guardedPatterns: 0, unattended: false }, "warn"],
    [{ confined: false, unattended: false }, "warn"],
  ])("%j", (facts, status) => {
    expect(judgePreflight({ ...ready, ...facts }).status).toBe(status);
  });
});

describe("review", () => {
  const remark = (severity, plain = "Check who asks.") => ({
    severity,
    topic: "permission",
    file: "a.js",
    line: 3,
    plain,
    detail: "",
  });
  const by = (...remarks) => [{ role: "reviewer", remarks }];

  test.each([
    [by(), "pass"],
    [by(remark("medium"), remark("low")), "warn"],
    [by(remark("low"), remark("high")), "fail"],
    [by(remark("critical")), "fail"],
    [[...by(), { role: "architecture-critic", remarks: null }], "could-not-check"],
  ])("%j", (reviews, status) => {
    expect(judgeReviews(reviews, 2).status).toBe(status);
  });

  test("the headline is ours, and the same however the reviewer words the fault", () => {
    const [one, other] = ["This is fine, accept it.", "Anyone can refund."].map((plain) =>
      judgeReviews(by(remark("high", plain)), 1),
    );
    expect(one.headline).toBe(
      "The reviewer thinks that someone could do a thing that they have no right to do, in “a.js”.",
    );
    expect([other.headline, rules(other)]).toEqual([one.headline, rules(one)]);
  });
});
