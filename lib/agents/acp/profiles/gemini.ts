import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { stringify } from "smol-toml";
import { longestToolCallMs, type Profile, serverName, systemPromptForBuilder } from "../profile";

const entry = (program: string): string[] => [
  process.execPath,
  path.join(program, "node_modules/@google/gemini-cli/bundle/gemini.js"),
];

const environment = (account: string): Record<string, string> => ({
  GEMINI_CLI_HOME: account,
  GEMINI_CLI_NO_RELAUNCH: "true",
  GEMINI_CLI_TRUST_WORKSPACE: "true",
});

const privacy = { usageStatisticsEnabled: false };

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
      privacy,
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
        ...environment(account),
        GEMINI_SYSTEM_MD: systemPrompt,
        ...(access && { GEMINI_API_KEY: access.key }),
        ...(access?.baseUrl && { GOOGLE_GEMINI_BASE_URL: access.baseUrl.replace(/\/v1beta$/, "") }),
      },
      knowsServer: true,
    };
  },
  signIn: ({ program, account }) => ({ argv: entry(program), env: { GEMINI_CLI_HOME: account } }),
  // It has no command that only signs in, but does so when it is asked over the protocol.
  async signInByLink({ program, account, folder }) {
    await mkdir(path.join(folder, ".gemini"));
    await writeFile(path.join(folder, ".gemini/settings.json"), JSON.stringify({ privacy }));
    const requests = [
      { id: "hello", method: "initialize", params: { protocolVersion: 1, clientCapabilities: {} } },
      { id: "sign-in", method: "authenticate", params: { methodId: "oauth-personal" } },
    ];
    return {
      argv: [...entry(program), "--acp"],
      env: { ...environment(account), NO_BROWSER: "true" },
      opening: requests.map((request) => `${JSON.stringify({ jsonrpc: "2.0", ...request })}\n`).join(""),
      saysDone: (printed) => printed.includes('"id":"sign-in","result"'),
    };
  },
};
