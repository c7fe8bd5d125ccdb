import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { limits } from "../../domain/goals/limits";
import { locateFolder } from "../../git/folder/locate-folder";
import { insertGoal } from "../../store/goals/goals";
import { updateProject } from "../../store/projects/projects";
import { readWebAddress } from "../../wording/typed/web-address";
import { saveBackup } from "../backup/make-backup";
import { restoreBackup } from "../backup/restore/restore-backup";
import { setPublishing } from "../live/set-publishing";
import { setWatching } from "../live/set-watching";
import { addSemgrepRules } from "../projects/change-gate-settings";
import { addAllowedHosts, addForbiddenZones } from "../projects/edit-project-lists";
import { parseGitAddress } from "../projects/new/parse-git-address";
import { parseAddress, parseKey } from "../settings/parse-connection";
import { addHint } from "./add-hint";
import { checkCriteria } from "./draft/check-text";
import { readGoalFile } from "./draft/read-goal-file";

const newProject = storedProjects();
// Trimming a long run of closing marks takes quadratic time, so each limit must come before that.
const huge = `a${">".repeat(1_000_000)}a`;
const watching = { watch: "5", wait: "", health: "", metricUrl: "", tolerance: "", better: "higher" };

test.each([
  ["a folder", () => locateFolder(huge), "4,096"],
  ["a goal file's path", () => readGoalFile(huge), "4,096"],
  ["a new backup's path", () => saveBackup(huge), "4,096"],
  ["an old backup's path", () => restoreBackup(huge), "4,096"],
  ["a path of rules", (id) => addSemgrepRules(id, huge), "4,096"],
  ["a log's path", (id) => setWatching(id, { ...watching, logFile: huge }), "4,096"],
  ["a web address", () => readWebAddress(huge), "500"],
  ["a git address", () => parseGitAddress(huge), "500"],
  ["a model's address", () => parseAddress(huge), "500"],
  ["a key", () => parseKey(huge), "4,000"],
  ["pasted criteria", () => checkCriteria([huge]), "120,000"],
  ["guarded files", (id) => addForbiddenZones(id, huge), "120,000"],
  ["allowed sites", (id) => addAllowedHosts(id, huge), "20,000"],
])("%s is refused past its limit, which is named", async (_, give, most) => {
  expect((await give(await newProject())).problem.cause).toContain(`longer than ${most} characters`);
});

test("lists that grow one entry at a time have an end", async () => {
  const id = await newProject();
  const goal = await insertGoal(id, { text: "Sell rye", hints: Array(limits.hints - 1).fill("Hurry") });
  expect((await addHint(goal.id, "Last")).ok).toBe(true);
  expect((await addHint(goal.id, "More")).problem.cause).toContain("up to 100 hints");

  const semgrepRules = Array.from({ length: limits.semgrepRules }, (_, index) => `/rules/${index}`);
  await updateProject(id, { gateSettings: { layers: [], semgrepRules } });
  expect((await addSemgrepRules(id, temporaryFolder())).problem.cause).toContain("up to 20 sets");

  const save = (secrets) => setPublishing(id, { host: "own", url: "shop.test", boxes: { command: "true" }, secrets });
  expect((await save(Array.from({ length: 100 }, (_, index) => `A${index}=a`).join("\n"))).ok).toBe(true);
  expect((await save("B=b")).problem.cause).toContain("room for 100 secrets");
  expect((await save("A0=\nB=b")).ok).toBe(true);
});

test.each([
  [{ tasks: [{ title: "a".repeat(4001) }] }, "tasks[0].title"],
  [{ tasks: [{ title: "a", files: Array(1001).fill("a") }] }, "tasks[0].files"],
  [{ tasks: [{ title: "a", verifier: "a".repeat(2001) }] }, "tasks[0].verifier"],
  [{ criteria: [{ text: "a", check: { command: ["sh", "a".repeat(50_000)] } }] }, "50,000 characters"],
])("each part of a goal file has a limit: %#", async (part, cause) => {
  const file = path.join(temporaryFolder(), "goal.json");
  writeFileSync(file, JSON.stringify({ goal: "Sell rye", criteria: ["Rye is sold"], ...part }));
  expect((await readGoalFile(file)).problem.cause).toContain(cause);
});

test("a goal file with no size and no end is refused", async () => {
  expect((await readGoalFile("/dev/zero")).problem.cause).toContain("larger than 1 MB");
});
