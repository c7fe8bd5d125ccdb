import { expect, test } from "vitest";
import { noCommands } from "../../domain/projects/commands";
import { gitleaks } from "../../gates/scanners/gitleaks/scanner";
import { semgrep } from "../../gates/scanners/semgrep/scanner";
import { makePolicy } from "../fixtures/make-policy";
import { assessRisks } from "./assess-risks";
import { protections } from "./protections";
import { risks } from "./risks";

const app = {
  readable: "all",
  commands: { ...noCommands, test: "npm test" },
  usualFilesGuarded: true,
  hasSemgrepRules: false,
};
const factsWith = ({ project, ...rest } = {}) => ({
  sandbox: true,
  builder: true,
  scanners: [],
  policy: makePolicy(),
  ...rest,
  project: project === null ? null : { ...app, ...project },
});
const riskOf = (id, changes) => assessRisks(factsWith(changes)).find((risk) => risk.id === id);

test("there are 28 risks, and every protection answers one", () => {
  expect(new Set(risks.map(({ id }) => id)).size).toBe(28);
  expect(new Set(risks.flatMap(({ answers }) => answers))).toEqual(new Set(Object.keys(protections)));
});

const unread = { readable: "unknown" };

test.each([
  ["leaked-secrets", {}, "enforced", null],
  ["leaked-secrets", { project: null }, "enforced", null],
  ["leaked-secrets", { project: unread }, "enforced", null],
  ["leaked-secrets", { sandbox: false }, "partly", "computer"],
  ["leaked-secrets", { sandbox: null }, "partly", "computer"],
  ["leaked-secrets", { project: { usualFilesGuarded: false } }, "partly", "guarded-files"],
  ["happy-path-bias", {}, "enforced", null],
  ["happy-path-bias", { builder: false }, "not-available", "builder"],
  ["style-drift", {}, "partly", null],
  ["style-drift", { builder: false }, "not-available", "builder"],
  ["injection", { project: { readable: "some" } }, "partly", null],
  ["injection", { project: unread }, "not-available", null],
  ["injection", { project: unread, scanners: [semgrep] }, "not-available", null],
  ["injection", { project: { ...unread, hasSemgrepRules: true } }, "not-available", null],
  ["injection", { project: { ...unread, hasSemgrepRules: true }, scanners: [semgrep] }, "partly", null],
  ["injection", { project: { hasSemgrepRules: true } }, "partly", "semgrep"],
  ["spaghetti", { project: unread }, "partly", null],
  ["reward-hacking", { project: { commands: noCommands } }, "partly", "commands"],
  ["regression", {}, "enforced", null],
  ["regression", { project: { commands: noCommands } }, "partly", "new-goal"],
  ["regression", { project: { commands: noCommands, publishes: false } }, "not-available", "new-goal"],
  ["budget-burn", {}, "enforced", null],
  ["doom-loop", {}, "enforced", null],
  ["rot-in-long-loops", {}, "enforced", null],
  ["event-storm", {}, "enforced", null],
])("%s with %j is %s", (id, changes, status, remedy) => {
  expect(riskOf(id, changes)).toMatchObject({ status, remedy });
});

test("what does not run is never named as a protection, and every gap is said", () => {
  expect(riskOf("budget-burn").protectedBy).toEqual([protections.tryCaps.does, protections.moneyCaps.does]);
  expect(riskOf("injection", { project: unread }).protectedBy).toEqual([]);
  const worst = factsWith({ sandbox: false, builder: false, project: { ...unread, commands: noCommands } });
  for (const { status, gaps } of assessRisks(worst)) expect(gaps.length > 0).toBe(status !== "enforced");
});

test("the live site is guarded only where the owner publishes with us", () => {
  expect(riskOf("regression", { project: { publishes: true } }).status).toBe("enforced");
  expect(riskOf("regression", { project: { publishes: false } })).toMatchObject({
    status: "partly",
    remedy: "publishing",
  });
});

test("a scanner is named only where it adds something", () => {
  const scanners = [gitleaks, semgrep];
  expect(riskOf("leaked-secrets", { scanners }).alsoUsed).toEqual(["Gitleaks"]);
  expect(riskOf("injection", { scanners }).alsoUsed).toEqual([]);
});
