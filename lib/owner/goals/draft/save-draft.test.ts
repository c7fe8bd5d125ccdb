import fc from "fast-check";
import { expect, test } from "vitest";
import { must } from "../../../../e2e/support/settle";
import { storedProjects } from "../../../../e2e/support/stored-project";
import { newCriterion } from "../../../domain/goals/criterion";
import { db } from "../../../store/database/database";
import { getGoal, insertGoal, listGoals } from "../../../store/goals/goals";
import { startGoal } from "../start-goal";
import { createDraft } from "./create-draft";
import { saveDraft, saveGoalText } from "./save-draft";
import { saveSteps } from "./save-steps";

const newProject = storedProjects();
const draftWith = async (criteria = []) => (await insertGoal(await newProject(), { text: "Delivery", criteria })).id;

const starts = [
  ...["", "2、3", "１．５", "1.5 ", "+ and - ", "- 5 ", "-5°", "+44 ", "1. Mai ", "A) ", "a. ", "(3) ", "> ", "* "],
  ...[
    "24.12.2027 ",
    "½ ",
    "٣٫٥ ",
    "२.५ ",
    "$5 ",
    "— ",
    "• ",
    "✅ ",
    "1️⃣ ",
    "👩‍👩‍👧 ",
    "#1 ",
    "¿",
    "\u200F",
    "ﬁ",
    "e\u0301",
  ],
];
const words = [
  "Orders ship free",
  "日で届く",
  "الشحن مجاني",
  "משלוח חינם",
  "무료 배송",
  "ส่งฟรี",
  "Доставка",
  "İ  ß",
  "<b>&amp;",
];
const sentence = fc
  .tuple(fc.constantFrom(...starts), fc.constantFrom(...words), fc.string({ unit: "grapheme", maxLength: 8 }))
  .map((parts) =>
    parts
      .join("")
      .replace(/[\r\n\u2028\u2029]/g, "")
      .trim(),
  );
const sentences = fc.uniqueArray(sentence, { minLength: 1, maxLength: 20 });

async function saved(goalId, criteria) {
  must(await saveDraft(goalId, { criteria }));
  return (await db().criterion.findMany({ where: { goalId }, orderBy: { number: "asc" } })).map(({ text }) => text);
}

test("a sentence in its own row is stored exactly as typed, whatever it begins with, and so is a goal", async () => {
  const id = await draftWith();
  const property = fc.asyncProperty(sentences, async (typed) => {
    expect(await saved(id, typed)).toEqual(typed);
    must(await saveGoalText(id, typed.join("\n")));
    expect((await getGoal(id)).text).toBe(typed.join("\n"));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("in a pasted list with no markers, a sentence that does not begin with one is stored as typed", async () => {
  const id = await draftWith();
  const plain = sentence.filter((text) => !/^(?:[-+*>—•✅]|\(?\w[.)]) /u.test(text));
  const property = fc.asyncProperty(fc.uniqueArray(plain, { minLength: 2, maxLength: 20 }), async (typed) => {
    expect(await saved(id, [typed.join("\r\n")])).toEqual(typed);
  });
  await fc.assert(property, { seed: 2, numRuns: 30 });
});

const fullWidth = (number) => String(number).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
const markers = [
  ...["- ", "* ", "+ ", "• ", "•\t", "– ", "- [ ] ", "- [x] ", "[X] ", "☐ ", "✅ ", "\uF0B7\t"].map(
    (mark) => () => mark,
  ),
  ...[(n) => `${n}. `, (n) => `${n}) `, (n) => `(${n}) `, (n) => `${n}. [ ] `, (n) => `${n}、 `],
  ...[
    (n) => `${fullWidth(n)}．\u3000`,
    (n) => `${String.fromCharCode(96 + n)}) `,
    (n) => `${String.fromCharCode(64 + n)}. `,
  ],
];

test("a pasted list loses its markers and nothing else, and saving it again takes off no more", async () => {
  const id = await draftWith();
  const indent = fc.constantFrom("", "  ", "\t", "\u00A0", "\uFEFF");
  const end = fc.constantFrom("\n", "\r\n", "\r", " \n\n", "\n- \n", "\n---\n", "\n- [ ]\n");
  for (const marker of markers) {
    const property = fc.asyncProperty(sentences, indent, end, async (others, before, after) => {
      const items = ["Search works", ...others];
      const pasted = items.map((text, index) => before + marker(index + 1) + text + after).join("");
      expect(await saved(id, [pasted])).toEqual(items);
      expect(await saved(id, items)).toEqual(items);
    });
    await fc.assert(property, { seed: 3, numRuns: 3 });
  }
});

test("a criterion of several lines, as a goal file can give, outlives a save", async () => {
  const text = "The receipt lists:\n- the price\n- the tax";
  expect(await saved(await draftWith([newCriterion(1, text)]), [text.replaceAll("\n", "\r\n")])).toEqual([text]);
});

test("quoted words in steps keep every letter, and a step in another language is kept whole and told why", async () => {
  const id = await draftWith([newCriterion(1, "Free")]);
  const steps = ['Do not see "Loading..."', 'See "It’s  here"', 'See "「新着」"', "2、3日で届く"];
  const { problem } = await saveSteps(id, [{ criterion: "Free", steps: steps.join("\n") }], { mustBeReady: true });
  expect((await getGoal(id)).criteria[0].check.steps).toEqual(steps);
  expect(problem).toMatchObject({ cause: expect.stringContaining("Step 4"), next: expect.stringContaining("English") });
});

test("steps are marked for as long as they were written for other words", async () => {
  const id = await draftWith([newCriterion(1, "Over $50", { kind: "steps", author: "owner", steps: ['See "$50"'] })]);
  const markAfter = async (change) => {
    must(await change);
    return (await getGoal(id)).criteria[0].stepsFor;
  };
  expect(await markAfter(saveDraft(id, { criteria: ["Over $60"] }))).toBe("Over $50");
  expect(await markAfter(saveDraft(id, { criteria: ["Over $50"] }))).toBeUndefined();
  await saveDraft(id, { criteria: ["Over $60"] });
  expect(await markAfter(saveDraft(id, { criteria: ["Over $70"] }))).toBe("Over $50");
  expect(await markAfter(saveSteps(id, [{ criterion: "Over $70", steps: 'See "$50"' }]))).toBe("Over $50");
  expect(await markAfter(saveSteps(id, [{ criterion: "Over $70", steps: 'See "$70"' }]))).toBeUndefined();
});

test("a list is marked for as long as it was made for another goal", async () => {
  const id = await draftWith([newCriterion(1, "Free")]);
  const markAfter = async (change) => {
    must(await change);
    return (await getGoal(id)).draft.listedFor;
  };
  expect(await markAfter(saveGoalText(id, "Gift notes"))).toBe("Delivery");
  expect(await markAfter(saveDraft(id, { criteria: ["Free"] }))).toBe("Delivery");
  expect(await markAfter(saveDraft(id, { criteria: ["A note is free"] }))).toBeNull();
  expect(await markAfter(saveGoalText(id, "Gift wrap"))).toBe("Gift notes");
  must(await startGoal(id));
  expect((await getGoal(id)).draft).toBeNull();
});

test("a form that is sent again makes no second draft, and no second bill", async () => {
  const projectId = await newProject();
  const jobs = await db().job.count();
  must(await createDraft(projectId, "Sell rye", "form"));
  must(await createDraft(projectId, "Sell rye", "other"));
  expect((await getGoal("form")).draft.drafting).toEqual({ state: "running" });
  must(await createDraft(projectId, "Sell spelt", "form"));
  expect(await listGoals({ projectId })).toMatchObject([{ id: "form", text: "Sell spelt" }]);
  expect(await db().job.count()).toBe(jobs + 1);
});
