import { rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { stringify } from "smol-toml";
import { z } from "zod";
import { runTrusted } from "../../../sandbox/run-trusted";
import { longestToolCallMs, type Profile, serverName } from "../profile";

const inPackages = (program: string, file: string): string[] => [
  process.execPath,
  path.join(program, "node_modules", file),
];
const commandLine = (program: string): string[] => inPackages(program, "@openai/codex/bin/codex.js");

const featuresOff = [
  "shell_tool",
  "unified_exec",
  "view_image",
  "multi_agent",
  "apps",
  "plugins",
  "goals",
  "hooks",
  "image_generation",
  "sleep_tool",
  "browser_use",
  "computer_use",
  "tool_suggest",
  "skill_search",
  "shell_snapshot",
  "mcp_lazy_stdio_startup",
  "unbounded_connection_retries",
];

const everywhere = {
  features: Object.fromEntries(featuresOff.map((feature) => [feature, false])),
  web_search: "disabled",
  check_for_update_on_startup: false,
  analytics: { enabled: false },
};

/** No setting takes these tools away: they come with each model's entry in Codex's list of models. */
const withoutTools = {
  shell_type: "disabled",
  apply_patch_tool_type: null,
  tool_mode: null,
  multi_agent_version: null,
  experimental_supported_tools: [],
  supports_search_tool: false,
  node_repl_disabled: true,
};

export const codex: Profile = {
  async start({ program, folder, account, model, access, relay: [command, ...args] }) {
    const catalogue = await writeCatalogue(program, folder, account);
    const own = access && {
      name: "own",
      base_url: access.baseUrl ?? "https://api.openai.com/v1",
      env_key: "OWN_KEY",
      wire_api: "responses",
      request_max_retries: 0,
      stream_max_retries: 0,
    };
    const server = { command, args, required: true, default_tools_approval_mode: "approve" };
    const settings = {
      mcp_servers: { [serverName]: { ...server, tool_timeout_sec: longestToolCallMs / 1000 } },
      ...(model && { model }),
      ...(own && { model_providers: { own } }),
    };
    // What must hold for the threads that Codex opens by itself goes in this file. The variable reaches ours alone.
    await placeWhole(
      folder,
      path.join(account, "config.toml"),
      stringify({ ...everywhere, model_catalog_json: catalogue }),
    );
    return {
      argv: inPackages(program, "@agentclientprotocol/codex-acp/dist/index.js"),
      env: {
        CODEX_HOME: account,
        CODEX_CONFIG: JSON.stringify(settings),
        INITIAL_AGENT_MODE: "read-only",
        ...(access && { MODEL_PROVIDER: "own", OWN_KEY: access.key }),
      },
      knowsServer: true,
      wantsTitle: true,
    };
  },
  signIn: ({ program, account }) => ({ argv: [...commandLine(program), "login"], env: { CODEX_HOME: account } }),
  signInByLink: async (places) => codex.signIn(places),
};

async function writeCatalogue(program: string, folder: string, account: string): Promise<string> {
  const [node = "", ...script] = commandLine(program);
  const options = { env: { CODEX_HOME: folder, HOME: folder }, cwd: folder, alone: true };
  const listed = await runTrusted(node, [...script, "debug", "models", "--bundled"], options);
  if (listed.exitCode !== 0) throw new Error(listed.stderr);
  const { models } = z.object({ models: z.looseObject({}).array() }).parse(JSON.parse(listed.stdout));
  const file = path.join(account, "models-without-tools.json");
  await placeWhole(folder, file, JSON.stringify({ models: models.map((each) => ({ ...each, ...withoutTools })) }));
  return file;
}

/** Turns that run side by side share the account's folder, and none may read half a file. */
async function placeWhole(folder: string, file: string, text: string): Promise<void> {
  const draft = `${file}.${path.basename(folder)}`;
  await writeFile(draft, text);
  await rename(draft, file);
}
