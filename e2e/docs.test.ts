import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { readSteps } from "../lib/browser/grammar/read-steps";
import { stepVocabulary } from "../lib/browser/grammar/vocabulary";
import { rules } from "../lib/domain/actions/action-table";
import { limits } from "../lib/domain/goals/limits";
import { defaultProjectLimits, loopCaps, mostStalls } from "../lib/domain/goals/loop-design";
import { budgets } from "../lib/domain/goals/supervision";
import { gates } from "../lib/gates/gates";

const mostWords = 24_000;
const root = path.join(import.meta.dirname, "..");
const read = (file) => readFileSync(path.join(root, file), "utf8");
const pages = readdirSync(path.join(root, "docs"), { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file}`)
  .concat("README.md");

const withoutCodeBlocks = (page) => read(page).replace(/^```[\s\S]*?^```/gm, "");
const captured = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The cells of each row in the first table under a heading, less the header. */
function tableUnder(page, heading) {
  const section = read(page).split(`# ${heading}\n`)[1];
  const lines = section
    .match(/(?:^\|.*\n)+/m)[0]
    .trim()
    .split("\n");
  return lines.slice(2).map((line) =>
    line
      .slice(1, -1)
      .split("|")
      .map((cell) => cell.trim()),
  );
}

const codeIn = (cell) => captured(cell, /`([^`]+)`/g);

/** "4,000" or "3.5 MB" as a number. */
function amountIn(cell) {
  const [figure, unit] = cell.replaceAll(",", "").split(" ");
  return Number(figure) * (unit ? { KB: 1e3, MB: 1e6, GB: 1e9 }[unit] : 1);
}

/** As pairs and not an object, so that a row which is there twice is noticed. */
const amountsUnder = (heading) =>
  tableUnder("docs/limits.md", heading).map(([name, amount]) => [codeIn(name)[0], amountIn(amount)]);

describe("the tables say what the code says", () => {
  test("sizes", () => {
    expect(amountsUnder("Sizes").sort()).toEqual(Object.entries(limits).sort());
  });

  test("budgets for one try", () => {
    expect(amountsUnder("Budgets for one try").sort()).toEqual(Object.entries(budgets).sort());
  });

  test("caps on a goal", () => {
    const documented = tableUnder("docs/limits.md", "Caps on a goal").map(([name, usual, range]) => [
      codeIn(name)[0],
      amountIn(usual),
      range === "fixed" ? range : range.split(" to ").map(amountIn),
    ]);
    const defaultOf = (name) =>
      defaultProjectLimits[name] ?? defaultProjectLimits[`max${name[0].toUpperCase()}${name.slice(1)}`];
    const settable = Object.entries(loopCaps).map(([name, { min, max }]) => [name, defaultOf(name), [min, max]]);
    expect(documented.sort()).toEqual([...settable, ["mostStalls", mostStalls, "fixed"]].sort());
  });

  test("step words, each with examples that are understood as that word", () => {
    const rows = tableUnder("docs/steps.md", "Step words");
    expect(rows.map(([word]) => word)).toEqual(stepVocabulary.map(({ word }) => word));
    for (const [word, examples] of rows) {
      expect(codeIn(examples), word).not.toEqual([]);
      for (const example of codeIn(examples)) {
        expect(example).toMatch(new RegExp(`^${word}\\b`));
        expect(readSteps([example], { mustCheck: false }).faults, example).toEqual([]);
      }
    }
  });

  test("actions", () => {
    const expected = rules
      .toSorted((one, other) => one.id - other.id)
      .map((rule) => [
        String(rule.id),
        rule.performed ? rule.title : `${rule.title}\\*`,
        rule.locked ? `${rule.class}, locked` : rule.class,
      ]);
    expect(tableUnder("docs/policy.md", "Actions")).toEqual(expected);
  });

  test("gates, in their order, and which of them never stop the work", () => {
    const documented = tableUnder("docs/gates.md", "Gates").map(([id, stops]) => [
      codeIn(id)[0],
      stops.startsWith("never"),
    ]);
    expect(documented).toEqual(gates.map(({ id, blocks }) => [id, blocks === "never"]));
  });
});

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  captured(withoutCodeBlocks(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? path.join(path.dirname(page), file) : page;
  return existsSync(path.join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

/** Each fault with its page, so that one run lists them all. */
const faultsIn = (find) => pages.flatMap((page) => find(page).map((fault) => `${page}: ${fault}`));

describe("what the docs point at exists", () => {
  test("relative links and their anchors", () => {
    const linksIn = (page) => captured(withoutCodeBlocks(page), /\]\((?!https?:)([^)]+)\)/g);
    expect(faultsIn((page) => linksIn(page).filter((link) => !leadsSomewhere(page, link)))).toEqual([]);
  });

  test("paths of the source, up to a placeholder such as NAME or *", () => {
    const pathsIn = (page) => captured(read(page), /(?<![\w@.-])((?:lib|e2e|app|components|prisma)\/[a-z\d_./-]*)/g);
    const isMissing = (file) => !existsSync(path.join(root, file.replace(/\.$/, "")));
    expect(faultsIn((page) => pathsIn(page).filter(isMissing))).toEqual([]);
  });

  test("npm scripts, outside the changelog", () => {
    const { scripts } = JSON.parse(read("package.json"));
    const scriptsIn = (page) => (page === "docs/changelog.md" ? [] : captured(read(page), /npm\s+run\s+([\w:-]+)/g));
    expect(faultsIn((page) => scriptsIn(page).filter((name) => !(name in scripts)))).toEqual([]);
  });
});

test("the docs stay short enough to read", () => {
  expect(pages.map(read).join("\n").match(/\S+/g).length).toBeLessThanOrEqual(mostWords);
});
