import { describe, expect, test } from "vitest";
import { findRule, rules } from "../domain/actions/action-table";
import { classify } from "./classify";
import { dialFloors, effectiveDial } from "./dial";
import { makePolicy } from "./fixtures/make-policy";

const ask = (actionId, facts = {}, policy = {}) =>
  classify({ actionId, actor: "engine", ...facts }, makePolicy(policy));
const brief = (...args) => `${ask(...args).actionId} ${ask(...args).class}`;

// A star marks a lock.
const table = `1 A, 2 A, 3 R, 4 R, 5 A, 6 R, 7 R, 8 R, 9 A, 10 R*, 11 A, 12 R, 13 A, 14 A,
  100 A, 101 R, 102 A, 103 R, 104 A, 105 A, 106 A, 107 A, 108 A, 109 A, 110 A, 111 A, 112 A, 113 A,
  300 A, 301 A, 302 A, 303 R, 304 R*, 305 R*, 306 R, 307 R*, 308 A, 309 R, 310 N*, 311 N*, 312 R*`
  .split(/,\s+/)
  .map((row) => ({ id: Number.parseInt(row, 10), usual: /[ARN]/.exec(row)[0], locked: row.endsWith("*") }));

describe("the table", () => {
  test.each(table)("row $id is $usual, locked: $locked", ({ id, usual, locked }) => {
    expect(ask(id)).toEqual({ class: usual, actionId: id, trace: [findRule(id).reason] });
    expect(ask(id, {}, { project: { [id]: "A" } }).class).toBe(locked ? usual : "A");
    expect(ask(id, {}, { owner: { [id]: "N" } }).class).toBe("N");
  });

  test("has no other rows, and each has its own title", () => {
    expect(rules.map(({ id }) => id)).toEqual(table.map(({ id }) => id));
    expect(new Set(rules.map(({ title }) => title)).size).toBe(table.length);
  });

  test("an unknown id asks, even when a rule allows it", () => {
    expect(ask(999).class).toBe("R");
    expect(ask(999, {}, { owner: { 999: "A" } }).class).toBe("R");
    expect(ask(999, {}, { owner: { 999: "N" } }).class).toBe("N");
  });

  test.each(["architect", "tester", "implementer"])("the %s may never add the work", (actor) => {
    expect(ask(12, { actor }, { project: { 12: "A" } }).class).toBe("N");
  });

  test("owners cannot lock themselves out of their rules", () => {
    expect(ask(10, { actor: "owner" }, { owner: { 10: "N" } }).class).toBe("R");
    expect(ask(10, { actor: "implementer" }, { owner: { 10: "N" } }).class).toBe("N");
  });
});

describe("triage", () => {
  test.each([
    [{ traits: ["architecture-decision"] }, "how your app is built"],
    [{ traits: ["business-choice"] }, "your business"],
    [{ path: "docs/adr/0001-storage.md" }, "what your app should be"],
    [{ traits: ["may-lose-work"] }, "lose work"],
    [{ traits: ["crosses-tasks"] }, "more than its own task"],
    [{ traits: ["crosses-tasks", "business-choice"], path: "SPEC.md" }, "your business"],
    [{ traits: ["may-lose-work"], path: "SPEC.md" }, "what your app should be"],
  ])("%j asks, for its first reason only", (facts, reason) => {
    expect(ask(2, facts)).toMatchObject({ class: "R", trace: [expect.any(String), expect.stringContaining(reason)] });
  });

  test("never softens a refusal, and comes before overrides", () => {
    expect(ask(310, { traits: ["may-lose-work"] }).class).toBe("N");
    expect(ask(2, { traits: ["crosses-tasks"] }, { owner: { 2: "A" } }).class).toBe("A");
  });

  test.each(
    Object.entries({
      "4 R": "AGENTS.md packages/web/CLAUDE.md src/../AGENTS.md .cursor/rules/a.mdc .github/copilot-instructions.md",
      "10 R": ".wheelhouse/config.local.yml .wheelhouse/config.yml .wheelhouse/",
      "309 R": ".mcp.json .claude/skills/pdf/run.py .cursor/mcp.json tools/SKILL.md",
      "311 N": "../other/app.js /etc/hosts ~/.bashrc src/../../x",
      "300 R": ".wheelhouse/notes.md specs/search.md docs/specs/api.yaml docs/decisions/2.md SPEC.md",
      "300 A":
        "src/app.js README.md spec/cart_spec.rb spec/cart.spec.js src/agents.js requirements.txt src/decisions/a.js",
    }).flatMap(([expected, paths]) => paths.split(" ").map((path) => [path, expected])),
  )("editing %s is %s, however it is spelled", (path, expected) => {
    const spellings = [path, path.toUpperCase(), path.toLowerCase(), path.replaceAll("/", "\\")];
    for (const spelling of /^[/~]/.test(path) ? spellings : [...spellings, `./${path}`])
      expect(brief(300, { path: spelling })).toBe(expected);
  });

  test("allowing all edits does not reach the exact rows, and forbidding them does", () => {
    expect(brief(300, { path: "AGENTS.md" }, { owner: { 300: "A" } })).toBe("4 R");
    expect(brief(300, { path: "AGENTS.md" }, { owner: { 300: "N", 4: "A" } })).toBe("4 N");
    expect(brief(300, { path: "AGENTS.md" }, { owner: { 4: "A" } })).toBe("4 A");
  });
});

describe("overrides", () => {
  test("the project's wins, and the trace tells of both", () => {
    const { class: result, trace } = ask(12, {}, { owner: { 12: "N" }, project: { 12: "A" } });
    expect(result).toBe("A");
    expect(trace.slice(1)).toEqual([
      "Your rule for all projects is “Never”.",
      "The rule for this project is “Just do it”.",
    ]);
  });

  test("a tracked file only tightens", () => {
    expect(ask(12, {}, { project: { 12: "A" }, tracked: true }).class).toBe("R");
    expect(ask(12, {}, { owner: { 12: "A" }, project: { 12: "R" }, tracked: true }).class).toBe("R");
    expect(ask(300, {}, { owner: { 300: "N" }, project: { 300: "R" }, tracked: true }).class).toBe("N");
  });

  test("a zone asks whatever they allow, and does not soften what they forbid", () => {
    expect(ask(300, { path: "src/auth.js" }, { project: { 300: "A" } }).class).toBe("R");
    expect(ask(300, { path: "src/auth.js" }, { project: { 300: "N" } }).class).toBe("N");
    expect(ask(300, { path: "src/auth.js" }).trace.at(-1)).toContain("signing in");
  });
});

describe("the dial", () => {
  test.each([
    ["autopilot", []],
    ["checkpoint", [5]],
    ["copilot", [5, 102]],
  ])("%s also asks about %j, whatever the overrides", (dial, ids) => {
    const changed = table.filter(({ id, usual }) => ask(id, {}, { dial, project: { [id]: usual } }).class !== usual);
    expect(changed.map(({ id }) => id)).toEqual(ids);
  });

  const goal = {
    cautions: [],
    tasks: [{ tier: "low" }],
    workspace: { confined: true },
    builder: { kind: "connected" },
  };
  test.each([
    [{}, "autopilot", undefined],
    [{ cautions: [{ area: "money", seenIn: "goal" }] }, "copilot", "Your goal touches money"],
    [{ cautions: [{ area: "sign-in", seenIn: "plan" }] }, "copilot", "The plan touches how people sign in"],
    [{ cautions: [{ area: "migrations", seenIn: "change" }] }, "copilot", "The real change touches"],
    [{ tasks: [{ tier: null }, { tier: "high" }] }, "checkpoint", "big change"],
    [{ workspace: { confined: false } }, "checkpoint", "no sealed space"],
    [{ workspace: { confined: false }, builder: { kind: "practice" } }, "autopilot", undefined],
    [{ workspace: null }, "autopilot", undefined],
  ])("%j holds Autopilot at %s, and says why", (facts, dial, reason) => {
    const floors = dialFloors({ ...goal, ...facts });
    expect(effectiveDial({ dial: "autopilot", floors })).toBe(dial);
    expect(effectiveDial({ dial: "copilot", floors })).toBe("copilot");
    expect(ask(5, {}, { floors }).trace[1]).toEqual(reason && expect.stringContaining(reason));
    expect(ask(102, {}, { floors }).class).toBe(dial === "copilot" ? "R" : "A");
  });
});

describe("hosts", () => {
  const allowedHosts = ["api.example.com"];
  test.each([
    ["api.example.com", "A"],
    ["API.Example.com.:443", "A"],
    ["example.com", "R"],
    ["api.example.com.example.org", "R"],
    ["172.32.0.1", "R"],
    ["10.example.com", "R"],
  ])("%s is %s", (host, expected) => expect(ask(303, { host }, { allowedHosts }).class).toBe(expected));

  test("an allowed host yields to Never", () => {
    expect(ask(303, { host: "api.example.com" }, { allowedHosts, owner: { 303: "N" } }).class).toBe("N");
  });

  test.each(
    "localhost 127.0.0.1 0x7f.1 ::1 [fd00::1] 10.0.0.5 172.16.0.1 192.168.1.1:80 169.254.0.9 nas.local nas".split(" "),
  )("%s is refused even when it is listed and allowed", (host) =>
    expect(ask(303, { host }, { allowedHosts: [host], owner: { 303: "A" } }).class).toBe("N"),
  );
});
