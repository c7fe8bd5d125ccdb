import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { must } from "../../../e2e/support/settle";
import { storedProjects } from "../../../e2e/support/stored-project";
import { sendSignInCode, startSignIn, stopSignIn } from "../../owner/settings/sign-in-agent";
import { viewBuilders } from "../../owner/settings/views/builders";
import { claimJob, finishJob } from "../../store/jobs";
import { setConnectedBuilder } from "../../store/settings";
import { runJob } from "../../worker/run-job";
import { programFolder } from "./places";

storedProjects();

const link = "https://sign-in.invalid/oauth/authorize?state=1";
const common = `
  const fs = require("node:fs"), { argv, env } = process, link = "${link}";
  const lines = require("node:readline").createInterface({ input: process.stdin });
  const keep = (file) => { fs.mkdirSync(require("node:path").dirname(file), { recursive: true }); fs.writeFileSync(file, '{"type":1}'); };
  const needs = (words) => argv.join(" ").endsWith(words) || process.exit(2);`;

/** Each prints and reads as the real one does with no terminal. A pause stands for the owner's visit to the site. */
const standIns = {
  claude: [
    "@agentclientprotocol/claude-agent-acp/dist/index.js",
    `needs("--cli auth login");
     process.stdout.write("Visit:\\n" + link + "\\nPaste the code > ");
     lines.once("line", (code) => { if (code === "right#code") keep(env.CLAUDE_CONFIG_DIR + "/.credentials.json"); else console.error("Not " + code); process.exit(Number(code !== "right#code")); });`,
  ],
  gemini: [
    "@google/gemini-cli/bundle/gemini.js",
    `needs("--acp"); let asked;
     lines.on("line", (line) => {
       if (line.includes("oauth-personal") && env.NO_BROWSER) { asked = JSON.parse(line).id; console.log("\\x1b[2J" + link + "\\n\\x1b[1G"); }
       else if (line === "right#code") { keep(env.GEMINI_CLI_HOME + "/.gemini/oauth_creds.json"); console.log(JSON.stringify({ jsonrpc: "2.0", id: asked, result: {} })); }
       else if (asked) console.log(link + "2");
     });`,
  ],
  codex: [
    "@openai/codex/bin/codex.js",
    `needs("login"); console.error("Listening on http://localhost:1455.\\n\\n" + link + "\\n\\nOr use a device.");
     setTimeout(() => { keep(env.CODEX_HOME + "/auth.json"); process.exit(); }, 600);`,
  ],
  opencode: [
    `opencode-${process.platform}-${process.arch}/bin/opencode`,
    `needs("--provider openai --method ChatGPT Pro/Plus (browser)"); console.log("●  Go to: " + link + "\\x1b[0m");
     setTimeout(() => { keep(env.XDG_DATA_HOME + "/opencode/auth.json"); process.exit(); }, 600);`,
  ],
};

const stateOf = async (name) => (await viewBuilders()).agents.find((agent) => agent.name === name).signIn;

async function signIn(name, reply) {
  const file = path.join(programFolder(name), "node_modules", standIns[name][0]);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `#!${process.execPath}\n${common}\n${standIns[name][1]}`, { mode: 0o755 });
  must(await startSignIn(name));
  const { id, request } = await claimJob();
  const running = runJob(request, new AbortController().signal);
  await vi.waitFor(async () => expect(await stateOf(name)).toEqual({ stage: "waiting", link }), { timeout: 20_000 });
  if (reply) must(await reply());
  await finishJob(id, await running);
  return stateOf(name);
}

const signedIn = { stage: "idle", isSignedIn: true, problem: null };

test.each(["codex", "opencode"])("%s is signed in by its link alone", async (name) => {
  expect(await signIn(name)).toEqual(signedIn);
});

test.each(["claude", "gemini"])("%s is connected only once the right code is pasted", async (name) => {
  await setConnectedBuilder({ provider: "google", model: "", baseUrl: null, agent: name, signedIn: true });
  const lack = async () => (await viewBuilders()).unready?.problem.cause;
  expect(await lack()).toContain("is not installed");
  expect(await signIn(name, () => stopSignIn(name))).toEqual({ ...signedIn, isSignedIn: false });
  const { problem } = await signIn(name, () => sendSignInCode(name, "wrong#code"));
  expect(problem.cause).toContain("could not sign in with that code");
  expect(problem.details).not.toContain("wrong#code");
  expect(await lack()).toContain("is not signed in");
  expect(await signIn(name, () => sendSignInCode(name, " right#\ncode\n"))).toEqual(signedIn);
  expect((await viewBuilders()).connected).toMatchObject({ agent: name });
});
