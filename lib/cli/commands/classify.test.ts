import { readdirSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { createWorld } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { loadPolicy } from "../../policy/approvals/load-policy";
import { readPulse } from "../../store/database/database";
import { insertProject, updateProject } from "../../store/projects/projects";
import { main } from "../main";

afterEach(() => vi.unstubAllEnvs());

async function wheelhouse(...args) {
  const written = vi.spyOn(process.stdout, "write").mockImplementation(() => true);
  const exitCode = await main(["classify", ...args], null);
  const stdout = written.mock.calls.map(([text]) => text).join("");
  written.mockRestore();
  return args.includes("--json") ? { exitCode, ...JSON.parse(stdout) } : { exitCode, stdout };
}

function plainFolder(files) {
  const home = temporaryFolder();
  vi.stubEnv("WHEELHOUSE_HOME", home);
  return { home, folder: temporaryFolder(files) };
}

test.each([
  [["--action", "12"], "R", actions.addWork.id],
  [["--action", "5"], "R", actions.markPlanReady.id],
  [["--action", "5", "--dial", "Autopilot"], "A", actions.markPlanReady.id],
  [["--action", "102", "--dial", "copilot"], "R", actions.keepTask.id],
  [["--action", "999"], "R", 999],
  [["--action", "300", "--path", "src/a.js"], "A", actions.editCopy.id],
  [["--action", "300", "--path", "AGENTS.md"], "R", actions.changeInstructions.id],
  [["--shell", "touch made.txt"], "A", actions.editCopy.id],
  [["--shell", "git merge idea"], "N", actions.addWork.id],
])("%j is %s, and leaves no mark", async (args, expected, actionId) => {
  const { home, folder } = plainFolder();
  const result = await wheelhouse(folder, ...args, "--json");
  expect(result).toEqual({
    exitCode: 0,
    class: expected,
    actionId,
    trace: expect.arrayContaining([expect.any(String)]),
  });
  expect([readdirSync(folder), readdirSync(home)]).toEqual([[], []]);
});

test.each([
  [[], "one of --action and --shell"],
  [["--action", "1", "--shell", "ls"], "one of --action and --shell"],
  [["--shell", "ls", "--path", "a"], "--path goes with --action"],
  [["--shell", " "], "needs a command"],
  [["--action", "1.5"], "not the number"],
  [["--action", "1", "--dial", "fast"], "no dial position"],
  [["--action", "1", "another"], "one folder"],
])("%j is bad input", async (args, cause) => {
  const result = await wheelhouse(plainFolder().folder, ...args, "--json");
  expect(result).toMatchObject({ exitCode: 2, error: { cause: expect.stringContaining(cause) } });
});

test("it takes a full path, prints sentences, and refuses a missing folder", async () => {
  const { folder } = plainFolder();
  const { stdout } = await wheelhouse(folder, "--action", "300", "--path", path.join(folder, ".env"));
  expect(stdout).toMatch(
    /^R \(Ask me\): .*\(300\)\n.*\n {2}We always ask before a change to files that hold secret keys/,
  );
  expect((await wheelhouse(path.join(folder, "missing"), "--action", "1", "--json")).exitCode).toBe(2);
});

test("a known project's settings and remembered restrictions count, and nothing is recorded", async () => {
  const { folder, put } = await createWorld();
  const { id } = await insertProject({ name: "Shop", folder, source: { kind: "folder" } });
  await updateProject(id, { dial: "copilot", allowedHosts: ["example.com"] });
  put({ ".wheelhouse/config.local.yml": `autonomy_overrides: [{ action_id: ${actions.startBuilder.id}, class: N }]` });
  await loadPolicy({ projectId: id, goalId: null });
  const pulse = await readPulse();

  put({ ".wheelhouse/config.local.yml": "autonomy_overrides: []" });
  expect((await wheelhouse(folder, "--action", `${actions.keepTask.id}`, "--json")).class).toBe("R");
  expect((await wheelhouse(folder, "--shell", "curl example.com", "--json")).class).toBe("A");
  put({ ".wheelhouse/config.local.yml": "autonomy_overrides: [" });
  const { class: held, trace } = await wheelhouse(folder, "--action", `${actions.startBuilder.id}`, "--json");
  expect([held, trace.at(-1)]).toEqual(["N", expect.stringContaining("line 1")]);
  expect(await readPulse()).toBe(pulse);
});
