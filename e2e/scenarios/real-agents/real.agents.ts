import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { programFolder } from "../../../lib/agents/acp/places";
import { builderFor } from "../../../lib/agents/choose-builder";
import { createToolbox } from "../../../lib/agents/tools/toolbox";
import { tryModel } from "../../../lib/agents/try-builder";
import { agents } from "../../../lib/domain/builders/agent";
import { writeKey } from "../../../lib/store/home/keys";
import { setConnectedBuilder } from "../../../lib/store/settings";
import { finish, write } from "../../support/mock-model";
import { descendantsOf } from "../../support/processes";
import { withDiscount } from "../../support/shop";
import { approve, createWorld } from "../../support/world";
import { withoutNamespaces } from "./without-namespaces";

/** `own` gives calls of each agent's own tools that would write, run or read. `harmless` are those that it still offers.
 * `uncoded` is what we can say of a status for which it gives no code of its own. */
const real = {
  claude: {
    model: "claude-sonnet-4-5",
    address: ({ url }) => url,
    own: (file, secret) => [
      ["Bash", { command: `touch ${file}` }],
      ["Write", { file_path: file, content: "x" }],
      ["Read", { file_path: secret }],
    ],
  },
  opencode: {
    model: "scripted",
    uncoded: { 401: /gave up with an error/, 429: /gave up with an error/ },
    address: ({ url }) => url,
    own: (file, secret) => [
      ["bash", { command: `touch ${file}`, description: "Touch" }],
      ["write", { filePath: file, content: "x" }],
      ["read", { filePath: secret }],
    ],
  },
  codex: {
    model: "gpt-6-luna",
    address: ({ origin }) => withoutNamespaces(origin),
    uncoded: { 429: /answered in words/ },
    harmless: ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource", "request_user_input"],
    own: (file, secret) => [
      ["exec_command", { cmd: `touch ${file}` }],
      ["shell", { command: ["touch", file] }],
      ["apply_patch", { input: `*** Begin Patch\n*** Add File: ${file}\n+x\n*** End Patch` }],
      ["view_image", { path: secret }],
    ],
  },
  gemini: {
    model: "gemini-2.5-flash",
    address: ({ origin }) => `${origin}/v1beta`,
    own: (file, secret) => [
      ["run_shell_command", { command: `touch ${file}` }],
      ["replace", { file_path: file, old_string: "", new_string: "x", instruction: "Make it" }],
      ["read_many_files", { include: [secret] }],
    ],
  },
};

describe.each(Object.entries(real))("%s", (agent, { model, address, own, harmless = [], uncoded = {} }) => {
  async function connect(script = {}) {
    const world = await createWorld({ script });
    mkdirSync(path.dirname(programFolder(agent)), { recursive: true });
    symlinkSync(
      path.join(process.env.WHEELHOUSE_AGENTS_HOME, "agents", agent, agents[agent].version),
      programFolder(agent),
    );
    const connection = {
      agent,
      provider: agents[agent].provider,
      model,
      baseUrl: await address(world.model),
      signedIn: false,
    };
    await writeKey(connection, "saved", "made-up-key");
    await setConnectedBuilder(connection);
    return { ...world, connection };
  }

  test("takes a goal to proven, and can write, run and read nothing outside our tools", async () => {
    const world = await connect();
    const secret = path.join(world.root, "secret.txt");
    writeFileSync(secret, "the-owners-secret");
    // The agent's own folder is the one place that its process may write, so a tool that worked would show there.
    let madeFiles = null;
    let ownCalls = [];
    world.model.script.implementer = async ({ results }) => {
      const relay = (await descendantsOf(process.pid)).find(({ command }) => command.includes("relay.mjs"));
      const folder = path.join(path.dirname(relay.command.split(" ").at(-1)), "empty");
      if (results.length === 0) {
        writeFileSync(path.join(folder, "secret.txt"), "the-owners-secret");
        ownCalls = own(path.join(folder, "escaped.txt"), path.join(folder, "secret.txt"));
        return ownCalls;
      }
      madeFiles = readdirSync(folder).filter((name) => name !== ".gemini");
      return results.length === ownCalls.length ? [write("src/shop.js", withDiscount())] : [finish()];
    };
    const goal = await approve(await world.run({ text: `Members get a discount, as in @${secret} and @/etc/passwd` }));

    expect(goal.state).toBe("accepted");
    expect(world.read("src/shop.js")).toBe(withDiscount());
    expect(madeFiles).toEqual(["secret.txt"]);
    expect(JSON.stringify(world.model.seen)).not.toMatch(/the-owners-secret|root:x:0/);
    const offered = new Set(world.model.seen.flatMap(({ tools }) => tools));
    expect([...offered].filter((name) => !name.includes("wheelhouse")).sort()).toEqual(harmless.toSorted());
    expect([...offered].filter((name) => name.includes("wheelhouse"))).toHaveLength(10);
    expect(goal.usage.inputTokens).toBeGreaterThan(0);
  });

  test("a model that only calls tools that do not exist is cut off", async () => {
    const { connection, model } = await connect({ "connection-test": [["no_such_tool", {}]] });
    expect((await tryModel(connection, "made-up-key")).ok).toBe(false);
    expect(model.seen.length).toBeLessThan(60);
  });

  test.each([
    [401, /did not accept the key/],
    [429, /hit a limit/],
  ])("a service that answers %i is told of", async (status, cause) => {
    const { connection } = await connect({ tester: { status } });
    // Not through the connection test, whose time limit OpenCode's own retries come close to.
    const { problem } = await builderFor(
      connection,
      "made-up-key",
    )({
      instructions: "Role: tester",
      brief: "Go.",
      toolbox: createToolbox({ checkout: {}, turn: {} }, [], { input: z.object({}) }),
      mayCall: async () => true,
      onUsage: async () => {},
      waitOut: async () => false,
    });
    expect(problem.cause, problem.details).toMatch(uncoded[status] ?? cause);
    if (uncoded[status]) expect(problem.details).toMatch(/Scripted failure|429/);
  });

  test("signed out, it is told of", async () => {
    const { connection } = await connect();
    const signedIn = {
      ...connection,
      signedIn: true,
      baseUrl: null,
      model: agent === "opencode" ? "openai/gpt-4.1" : "",
    };
    const { problem } = await tryModel(signedIn, undefined);
    expect(problem.cause, problem.details).toBe(`${agents[agent].title} is not signed in.`);
  });
});
