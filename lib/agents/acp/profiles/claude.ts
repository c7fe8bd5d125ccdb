import { homedir } from "node:os";
import path from "node:path";
import { longestToolCallMs, type Profile, serverName, systemPromptForBuilder } from "../profile";

const entry = (program: string): string[] => [
  process.execPath,
  path.join(program, "node_modules/@agentclientprotocol/claude-agent-acp/dist/index.js"),
];

const environment = (account: string): Record<string, string> => ({
  CLAUDE_CONFIG_DIR: account,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
  // On a Mac the sign-in is in the keychain, which is found through the home folder.
  ...(process.platform === "darwin" && { HOME: homedir() }),
});

export const claude: Profile = {
  start: async ({ program, account, model, access }) => ({
    argv: entry(program),
    env: {
      ...environment(account),
      // Otherwise "@path" in a brief would have that file read and sent.
      CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
      // Waiting is left to the engine, which shows it and keeps it off the clock.
      CLAUDE_CODE_MAX_RETRIES: "0",
      ENABLE_TOOL_SEARCH: "false",
      MCP_TOOL_TIMEOUT: String(longestToolCallMs),
      ...(access && { ANTHROPIC_API_KEY: access.key }),
      ...(access?.baseUrl && { ANTHROPIC_BASE_URL: access.baseUrl.replace(/\/v1$/, "") }),
    },
    meta: {
      systemPrompt: systemPromptForBuilder,
      claudeCode: {
        options: {
          tools: [],
          allowedTools: [`mcp__${serverName}`],
          settingSources: [],
          strictMcpConfig: true,
          persistSession: false,
          // Each of these would cost a model call of its own.
          title: "Wheelhouse",
          promptSuggestions: false,
          ...(model && { model }),
        },
      },
    },
  }),
  signIn: ({ program, account }) => ({
    argv: [...entry(program), "--cli", "auth", "login"],
    env: environment(account),
  }),
  signInByLink: async (places) => claude.signIn(places),
};
