import { existsSync } from "node:fs";
import path from "node:path";
import { AgentFault } from "../agent-fault";
import { longestToolCallMs, type Profile, serverName, systemPromptForBuilder } from "../profile";

/** Its install script would only link to one of these. The second is for processors without AVX2, and runs on all. */
function entry(program: string): string {
  const builds = ["-baseline", ""].map((kind) =>
    path.join(program, `node_modules/opencode-${process.platform}-${process.arch}${kind}/bin/opencode`),
  );
  return builds.find((build) => existsSync(build)) ?? String(builds.at(-1));
}

const switchedOff = ["AUTOUPDATE", "MODELS_FETCH", "PROJECT_CONFIG", "CLAUDE_CODE", "LSP_DOWNLOAD"];

const environment = (account: string): Record<string, string> => ({
  XDG_DATA_HOME: account,
  ...Object.fromEntries(switchedOff.map((feature) => [`OPENCODE_DISABLE_${feature}`, "1"])),
});

export const opencode: Profile = {
  reportsLastCallOnly: true,
  async start({ program, account, model, access }) {
    // It has no error code for this.
    if (!access && !existsSync(path.join(account, "opencode/auth.json")))
      throw new AgentFault("signed-out", "It has kept no sign-in.");
    const own = access && {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: access.baseUrl, apiKey: access.key },
      models: { [model]: { tool_call: true } },
    };
    const settings = {
      permission: { "*": "deny", [`${serverName}_*`]: "allow" },
      model: own ? `own/${model}` : model,
      // With any other at hand, it would fall back on a hosted model that the owner never chose.
      enabled_providers: [own ? "own" : model.split("/")[0]],
      ...(own && { provider: { own } }),
      agent: { build: { prompt: systemPromptForBuilder }, title: { disable: true } },
      share: "disabled",
      snapshot: false,
      experimental: { mcp_timeout: longestToolCallMs },
    };
    return {
      argv: [entry(program), "acp", "--pure"],
      env: { ...environment(account), OPENCODE_CONFIG_CONTENT: JSON.stringify(settings) },
    };
  },
  signIn: ({ program, account }) => ({ argv: [entry(program), "auth", "login"], env: environment(account) }),
  // Named here, since it would ask for both in menus that only a terminal can show.
  signInByLink: async ({ program, account }) => ({
    argv: [entry(program), "auth", "login", "--provider", "openai", "--method", "ChatGPT Pro/Plus (browser)"],
    env: environment(account),
  }),
};
