import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { tryModels } from "../../lib/agents/try-builder";
import { actions } from "../../lib/domain/actions/action-table";
import { countedCost } from "../../lib/domain/builders/usage";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { viewDraft } from "../../lib/owner/goals/views/draft";
import { writeKey } from "../../lib/store/home/keys";
import { setConnectedBuilder } from "../../lib/store/settings";
import { installScriptedClaude, scriptedAgentCommand } from "../support/agents";
import { bin } from "../support/launch-wheelhouse";
import { createSite } from "../support/site";
import { createSiteInMemory } from "../support/site-in-memory";
import { verdictOf } from "../support/verdict-of";
import { must, pending, settle } from "../support/world";

const subscription = { provider: "anthropic", model: "", baseUrl: null, agent: "claude", signedIn: true };

async function wheelhouse(world, args, env = {}) {
  const { exitCode, stdout, stderr } = await execa(process.execPath, [bin, ...args, "--json"], {
    reject: false,
    env,
    cwd: world.root,
  });
  return { exitCode, stderr, ...JSON.parse(stdout) };
}

function runGoalFile(world, flags, env) {
  const criteria = [{ text: "There is a page of opening hours", check: { command: ["test", "-f", "hours.html"] } }];
  writeFileSync(path.join(world.root, "goal.json"), JSON.stringify({ goal: "Show the opening hours", criteria }));
  return wheelhouse(world, ["run", world.folder, "--goal", "goal.json", "--dial", "autopilot", ...flags], env);
}

test("the owner picked a subscription: no key is passed on, and the billing is shown before the start", async () => {
  const world = await createSite();
  installScriptedClaude(world.home, world.model.url);
  for (const name of ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "WHEELHOUSE_API_KEY"]) vi.stubEnv(name, "billable");
  await writeKey(subscription, "saved", "billable");
  await setConnectedBuilder(subscription);

  const { goalId } = must(await createDraft(await world.project(), "Anything"));
  expect((await viewDraft(goalId)).needsBuilder).toBe(true);
  must(await tryModels(subscription, undefined));
  expect((await viewDraft(goalId)).billing).toBe(
    "Claude does the work. It uses the Claude account that you signed in to, and no key.",
  );
  const goal = await world.run();

  expect(pending(goal).actionId).toBe(actions.addWork.id);
  expect([goal.usage.cost, countedCost(goal.usage) > 0, goal.usage.unsettled]).toEqual([null, true, undefined]);
  const environments = world.model.seen.map(({ system }) => system).join();
  expect(environments).toContain(path.join(world.home, "agents/claude/account"));
  expect(environments).not.toContain("billable");
});

test("an agent that is missing, then signed out, pauses the goal each time, and it goes on once mended", async () => {
  const world = await createSite();
  await setConnectedBuilder(subscription);
  const missing = await world.run();
  expect(missing).toMatchObject({
    stopReason: "builder-unavailable",
    problem: { cause: "Claude is not installed.", remedy: "builder-settings" },
  });

  const carryOn = async (fault) => {
    installScriptedClaude(world.home, world.model.url, fault);
    must(await resumeGoal(missing.id));
    return settle(missing.id);
  };
  expect((await carryOn("signed-out")).problem.cause).toBe("Claude is not signed in.");
  expect(pending(await carryOn("")).actionId).toBe(actions.addWork.id);
});

test("--agent-command takes a goal to proven, with the owner's environment but none of its keys", {
  tags: ["long"],
}, async () => {
  const world = await createSite();
  const flags = ["--agent-command", scriptedAgentCommand(world.model.url)];
  const result = await runGoalFile(world, flags, { OPENAI_API_KEY: "billable", AGENT_THEME: "dark" });

  expect(result).toMatchObject({ exitCode: 0, state: "done", criteria: [{ status: "proven" }] });
  expect(result.stderr).toMatch(/^An agent that you named does the work\./);
  expect(world.model.seen[0].system).toContain("AGENT_THEME");
  expect(world.model.seen[0].system).not.toContain("billable");
});

test("flags that name no usable builder exit with 2", async () => {
  const result = await runGoalFile(await createSite(), ["--agent", "claude", "--agent-command", "x"]);
  expect(result).toMatchObject({ exitCode: 2, error: { cause: expect.stringContaining("names the whole builder") } });
});

test("each role's own model is the one asked, and that is no swap", async () => {
  const world = await createSiteInMemory();
  const roleModels = { tester: "careful", architect: "wise" };
  await setConnectedBuilder({ provider: "compatible", model: "usual", baseUrl: world.model.url, roleModels });
  const goal = await world.run();

  expect(["tester", "plan", "implementer"].map((job) => world.model.latest(job).model)).toEqual([
    "careful",
    "wise",
    "usual",
  ]);
  expect(verdictOf(goal.attempts[0].verdicts, "model-pin").status).toBe("pass");
});

test("a dead entry and broken shims stand before Git on the PATH: the check does not wait for them, and goals run", async () => {
  const world = await createSite();
  const shim = (name, body) => {
    mkdirSync(path.join(world.root, name));
    writeFileSync(path.join(world.root, name, "git"), `#!/bin/sh\n${body}\n`);
    chmodSync(path.join(world.root, name, "git"), 0o755);
    return path.join(world.root, name);
  };
  const [dead, broken, hangs] = [
    "/no/such/folder",
    shim("broken", "echo 'No version is set' >&2; exit 126"),
    shim("hangs", `cd '${world.root}'; echo began >> hung; sleep 600; echo ended >> hung`),
  ];
  const git = async (...entries) =>
    (await wheelhouse(world, ["doctor"], { PATH: entries.join(":") })).requirements.find(({ id }) => id === "git");

  const [found, lacking] = await Promise.all([git(dead, broken, hangs, process.env.PATH), git(dead, broken)]);
  expect(readFileSync(path.join(world.root, "hung"), "utf8")).toBe("began\n");
  expect(found.present).toBe(true);
  expect(lacking).toMatchObject({ present: false, fix: { sentence: "Install Git, then check again." } });
  expect(lacking.details).toContain("No version is set");

  const flags = ["--model-url", world.model.url, "--model", "scripted"];
  expect((await runGoalFile(world, flags, { PATH: [dead, broken, process.env.PATH].join(":") })).state).toBe("done");
});

test("the money limit ends the turn of an agent that reports no usage", async () => {
  const searchesOn = ({ results }) => [["search", { text: `Word ${results.length}` }]];
  const world = await createSite({ script: { plan: searchesOn } });
  const command = scriptedAgentCommand(world.model.url, "no-usage");
  const { stopReason, spent } = await runGoalFile(world, ["--agent-command", command, "--max-cost", "0.20"]);

  expect([stopReason, spent.dollars]).toEqual(["spend", null]);
  expect(spent.estimate).toBeGreaterThan(0.1);
  expect(spent.estimate).toBeLessThanOrEqual(0.2);
});
