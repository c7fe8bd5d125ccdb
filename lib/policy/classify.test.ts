import { describe, expect, test } from "vitest";
import { actionName } from "../../e2e/support/action-name";
import { actions, rules } from "../domain/actions/action-table";
import { classify } from "./classify";
import { dialFloors, effectiveDial } from "./dial";
import { makePolicy } from "./fixtures/make-policy";

const ask = (name, facts = {}, policy = {}) =>
  classify({ actionId: actions[name].id, actor: "engine", ...facts }, makePolicy(policy));
const brief = (...args) => `${actionName(ask(...args).actionId)} ${ask(...args).class}`;

// Name, number and default class. A star marks a lock.
const table = `
  createTasks 1 A, editTask 2 A, splitTask 3 R, changeInstructions 4 R, markPlanReady 5 A, blockTask 6 R,
  closeStaleTask 7 R, cancelClaim 8 R, changeParallelLimit 9 A, changeSettings 10 R*, addLabel 11 A, addWork 12 R,
  startBuilder 13 A, writeReport 14 A, claimTask 100 A, askOwner 101 R, keepTask 102 A, giveUp 103 R,
  writeLessons 104 A, fixDirectly 105 A, handOver 106 A, runVerification 107 A, secondOpinion 108 A,
  runQualityPass 109 A, runSecurityAudit 110 A, closeReview 111 A, tickCriteria 112 A, cleanUp 113 A,
  editCopy 300 A, runCommand 301 A, addPackage 302 A, reachNetwork 303 R, deleteData 304 R*, changeTest 305 R*,
  push 306 R, publish 307 R*, rollBack 308 A, addSkill 309 R, rewriteHistory 310 N*, readSecrets 311 N*,
  directWork 312 R*`
  .split(",")
  .map((row) => row.trim().split(" "))
  .map(([name, id, mark]) => ({ name, id: Number(id), usual: mark[0], locked: mark.endsWith("*") }));

describe("the table", () => {
  test.each(table)("$name is $usual by default, locked: $locked", ({ name, id, usual, locked }) => {
    expect(ask(name)).toEqual({ class: usual, actionId: id, trace: [actions[name].reason] });
    expect(ask(name, {}, { project: { [name]: "A" } }).class).toBe(locked ? usual : "A");
    expect(ask(name, {}, { owner: { [name]: "N" } }).class).toBe("N");
  });

  test("each action keeps its number, which audit logs and override files hold", () => {
    expect(Object.entries(actions).map(([name, { id }]) => [name, id])).toEqual(
      table.map(({ name, id }) => [name, id]),
    );
  });

  test("each action has its own title", () => {
    expect(new Set(rules.map(({ title }) => title)).size).toBe(table.length);
  });

  test("an unknown id asks, even when a rule allows it", () => {
    const under = (...owner) =>
      classify(
        { actionId: 999, actor: "engine" },
        makePolicy({ overrides: { owner, project: [], projectMayLoosen: true } }),
      );
    expect(under().class).toBe("R");
    expect(under({ actionId: 999, class: "A" }).class).toBe("R");
    expect(under({ actionId: 999, class: "N" }).class).toBe("N");
  });

  test.each(["architect", "tester", "implementer"])("the %s may never add the work", (actor) => {
    expect(ask("addWork", { actor }, { project: { addWork: "A" } }).class).toBe("N");
  });

  test("owners cannot lock themselves out of their rules", () => {
    expect(ask("changeSettings", { actor: "owner" }, { owner: { changeSettings: "N" } }).class).toBe("R");
    expect(ask("changeSettings", { actor: "implementer" }, { owner: { changeSettings: "N" } }).class).toBe("N");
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
    expect(ask("editTask", facts)).toMatchObject({
      class: "R",
      trace: [expect.any(String), expect.stringContaining(reason)],
    });
  });

  test("never softens a refusal, and comes before overrides", () => {
    expect(ask("rewriteHistory", { traits: ["may-lose-work"] }).class).toBe("N");
    expect(ask("editTask", { traits: ["crosses-tasks"] }, { owner: { editTask: "A" } }).class).toBe("A");
  });

  test.each(
    Object.entries({
      "changeInstructions R":
        "AGENTS.md packages/web/CLAUDE.md src/../AGENTS.md .cursor/rules/a.mdc .github/copilot-instructions.md",
      "changeSettings R": ".wheelhouse/config.local.yml .wheelhouse/config.yml .wheelhouse/",
      "addSkill R": ".mcp.json .claude/skills/pdf/run.py .cursor/mcp.json tools/SKILL.md",
      "readSecrets N": "../other/app.js /etc/hosts ~/.bashrc src/../../x",
      "editCopy R": ".wheelhouse/notes.md specs/search.md docs/specs/api.yaml docs/decisions/2.md SPEC.md",
      "editCopy A":
        "src/app.js README.md spec/cart_spec.rb spec/cart.spec.js src/agents.js requirements.txt src/decisions/a.js",
    }).flatMap(([expected, paths]) => paths.split(" ").map((path) => [path, expected])),
  )("editing %s is %s, however it is spelled", (path, expected) => {
    const spellings = [path, path.toUpperCase(), path.toLowerCase(), path.replaceAll("/", "\\")];
    for (const spelling of /^[/~]/.test(path) ? spellings : [...spellings, `./${path}`])
      expect(brief("editCopy", { path: spelling })).toBe(expected);
  });

  test("allowing all edits does not reach the more exact actions, and forbidding them does", () => {
    expect(brief("editCopy", { path: "AGENTS.md" }, { owner: { editCopy: "A" } })).toBe("changeInstructions R");
    expect(brief("editCopy", { path: "AGENTS.md" }, { owner: { editCopy: "N", changeInstructions: "A" } })).toBe(
      "changeInstructions N",
    );
    expect(brief("editCopy", { path: "AGENTS.md" }, { owner: { changeInstructions: "A" } })).toBe(
      "changeInstructions A",
    );
  });
});

describe("overrides", () => {
  test("the project's wins, and the trace tells of both", () => {
    const { class: result, trace } = ask("addWork", {}, { owner: { addWork: "N" }, project: { addWork: "A" } });
    expect(result).toBe("A");
    expect(trace.slice(1)).toEqual([
      "Your rule for all projects is “Never”.",
      "The rule for this project is “Just do it”.",
    ]);
  });

  test("a tracked file only tightens", () => {
    expect(ask("addWork", {}, { project: { addWork: "A" }, tracked: true }).class).toBe("R");
    expect(ask("addWork", {}, { owner: { addWork: "A" }, project: { addWork: "R" }, tracked: true }).class).toBe("R");
    expect(ask("editCopy", {}, { owner: { editCopy: "N" }, project: { editCopy: "R" }, tracked: true }).class).toBe(
      "N",
    );
  });

  test("a zone asks whatever they allow, and does not soften what they forbid", () => {
    expect(ask("editCopy", { path: "src/auth.js" }, { project: { editCopy: "A" } }).class).toBe("R");
    expect(ask("editCopy", { path: "src/auth.js" }, { project: { editCopy: "N" } }).class).toBe("N");
    expect(ask("editCopy", { path: "src/auth.js" }).trace.at(-1)).toContain("signing in");
  });
});

describe("the dial", () => {
  test.each([
    ["autopilot", []],
    ["checkpoint", ["markPlanReady"]],
    ["copilot", ["markPlanReady", "keepTask"]],
  ])("%s also asks about %j, whatever the overrides", (dial, names) => {
    const changed = table.filter(
      ({ name, usual }) => ask(name, {}, { dial, project: { [name]: usual } }).class !== usual,
    );
    expect(changed.map(({ name }) => name)).toEqual(names);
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
    expect(ask("markPlanReady", {}, { floors }).trace[1]).toEqual(reason && expect.stringContaining(reason));
    expect(ask("keepTask", {}, { floors }).class).toBe(dial === "copilot" ? "R" : "A");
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
  ])("%s is %s", (host, expected) => expect(ask("reachNetwork", { host }, { allowedHosts }).class).toBe(expected));

  test("an allowed host yields to Never", () => {
    expect(ask("reachNetwork", { host: "api.example.com" }, { allowedHosts, owner: { reachNetwork: "N" } }).class).toBe(
      "N",
    );
  });

  test.each(
    "localhost 127.0.0.1 0x7f.1 ::1 [fd00::1] 10.0.0.5 172.16.0.1 192.168.1.1:80 169.254.0.9 nas.local nas".split(" "),
  )("%s is refused even when it is listed and allowed", (host) =>
    expect(ask("reachNetwork", { host }, { allowedHosts: [host], owner: { reachNetwork: "A" } }).class).toBe("N"),
  );
});
