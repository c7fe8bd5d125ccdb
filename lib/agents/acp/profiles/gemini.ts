import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { stringify } from "smol-toml";
import { longestToolCallMs, type Profile, serverName, systemPromptForBuilder } from "../profile";

const entry = (program: string): string[] => [
  process.execPath,
  path.join(program, "node_modules/@google/gemini-cli/bundle/gemini.js"),
];

export const gemini: Profile = {
  toolPrefix: "app_",
  async start({ program, folder, account, model, access, tools, relay: [command, ...args] }) {
    const [policy, systemPrompt] = [path.join(folder, "policy.toml"), path.join(folder, "system.md")];
    const rules = [
      { toolName: "*", decision: "deny", priority: 900 },
      // A pattern here would let the tools be called, but leave them out of what the model is shown.
      { toolName: tools.map((tool) => `mcp_${serverName}_${tool}`), decision: "allow", priority: 950 },
    ];
    const settings = {
      general: { enableAutoUpdate: false, maxAttempts: 1 },
      privacy: { usageStatisticsEnabled: false },
      mcpServers: { [serverName]: { command, args, timeout: longestToolCallMs } },
      ...(access && { security: { auth: { selectedType: "gemini-api-key" } } }),
    };
    await mkdir(path.join(folder, "empty/.gemini"));
    await writeFile(path.join(folder, "empty/.gemini/settings.json"), JSON.stringify(settings));
    await writeFile(policy, stringify({ rule: rules }));
    await writeFile(systemPrompt, systemPromptForBuilder);
    return {
      argv: [...entry(program), "--acp", "--policy", policy, ...(model ? ["--model", model] : [])],
      env: {
        GEMINI_CLI_HOME: account,
        GEMINI_CLI_NO_RELAUNCH: "true",
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GEMINI_SYSTEM_MD: systemPrompt,
        ...(access && { GEMINI_API_KEY: access.key }),
        ...(access?.baseUrl && { GOOGLE_GEMINI_BASE_URL: access.baseUrl.replace(/\/v1beta$/, "") }),
      },
      knowsServer: true,
    };
  },
  signIn: ({ program, account }) => ({ argv: entry(program), env: { GEMINI_CLI_HOME: account } }),
};
