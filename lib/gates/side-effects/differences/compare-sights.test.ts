import { expect, test } from "vitest";
import { readWish } from "../asked/read-wish";
import { steadier } from "../asked/words";
import { workFor } from "../fixtures/compare";
import { compareSights } from "./compare-sights";
import { matchSights } from "./match-sights";

/** Sections are split by `|`, and things by `;`. A `#` opens a heading. */
function pageOf(text) {
  const sections = text.split("|");
  const boxes = [{ label: "body", isItem: false }, ...sections.map(() => ({ label: "section", isItem: false }))];
  const sights = sections.flatMap((section, at) =>
    section.split(";").map((words, index) => ({
      kind: "words",
      text: words.replace("#", ""),
      target: "",
      rank: words.startsWith("#") ? 2 : 0,
      selector: `${at} ${index}`,
      within: [boxes.push({ label: "p", isItem: false }) - 1, at + 1, 0],
    })),
  );
  return { sights, boxes };
}

function kinds(goal, before, after, written = "") {
  const comparing = { wish: readWish(workFor(goal)), steady: steadier(written), redrawn: [], newWords: new Set() };
  const matching = matchSights(pageOf(before).sights, pageOf(after).sights, comparing);
  return [...new Set(compareSights(pageOf(before), "", matching, comparing).map(({ kind }) => kind))].join();
}

const [menu, events, hours] = [
  "#Menu;Soup costs $4",
  "#Events;Jazz each Friday;Poems in May",
  "#Hours;From nine to five",
];
const page = [menu, events, hours].join("|");
const add = 'Add the line "Dogs welcome"';

test.each([
  [add, `${page};Dogs welcome`, ""],
  [add, `${page} every day;Dogs welcome`, ""],
  [add, page.replace("Friday;Poems", "Friday. Poems"), ""],
  [add, `${menu}|${hours};Dogs welcome`, "gone"],
  [add, `${page.replace("$4", "$40")};Dogs welcome`, "reworded"],
  [add, page.replace("Jazz each", "No jazz each"), "reworded"],
  [add, page.replace("From nine to five", "Dogs welcome"), "perhaps-asked"],
  [add, [events, menu, hours].join("|"), "perhaps-asked"],
  ['The hours say "Always open"', page.replace("From nine to five", "Always open"), ""],
  ["Soup costs $5", page.replace("$4", "$5"), ""],
  ["Soup costs $5", page.replace("$4", "$50"), "perhaps-asked"],
  ["Remove the events section", `${menu}|${hours}`, ""],
  ["Remove the events section", menu, "gone"],
  ["Remove the events section above the hours", menu, "perhaps-asked"],
  ["Remove the jazz on Friday", `${menu}|${hours}`, "perhaps-asked"],
  ["Quita la sección Events", `${menu}|${hours}`, "perhaps-asked"],
  ['It shows "Dogs welcome"', `${menu}|Dogs welcome|${hours}`, "gone"],
  ['Put "Dogs welcome" instead', `${menu}|Dogs welcome|${hours}`, "perhaps-asked"],
  ["Make the page shorter", `${menu}|${hours}`, "perhaps-asked"],
  ["Move the events to the top", [events, menu, hours].join("|"), ""],
])("for “%s”, the page “%s” gives “%s”", (goal, after, expected) => {
  expect(kinds(goal, page, after)).toBe(expected);
});

test("dates, times and ids raise nothing, unless the change itself spells them out", () => {
  const [before, after] = ["Made 3 May 2031 at 09:14, order a1b2c3d4e5", "Made 4 May 2031 at 10:02, order 9f8e7d6c5b"];
  expect(kinds(add, before, after)).toBe("");
  expect(kinds(add, before, after, "09:14 10:02")).toBe("reworded");
});
