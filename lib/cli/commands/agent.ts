import { mkdir } from "node:fs/promises";
import { parseArgs } from "node:util";
import { withoutKeys } from "../../agents/acp/agent";
import { installAgent } from "../../agents/acp/install-agent";
import { accountFolder, programFolder } from "../../agents/acp/places";
import { profiles } from "../../agents/acp/profiles";
import { type AgentName, agents } from "../../domain/builders/agent";
import { runInTerminal } from "../../sandbox/run-trusted";
import { readAgentName } from "../named-builder";
import { exitCodes, giveUp, print, printJson, refuse } from "../output";

const usage = "The form is: wheelhouse agent install NAME, or wheelhouse agent sign-in NAME";

/** `wheelhouse agent`: Wheelhouse's own copy of a coding agent. Signing in installs it first. */
export async function agent(args: string[]): Promise<number> {
  const options = { json: { type: "boolean", default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [verb, typed, ...extra] = positionals;
  if ((verb !== "install" && verb !== "sign-in") || typed === undefined || extra.length > 0)
    return refuse({ cause: "This command takes what to do, and one agent's name.", next: usage }, values.json);
  if (verb === "sign-in" && values.json)
    return refuse(
      { cause: "Signing in asks you questions, so it has no JSON result.", next: "Leave out --json." },
      true,
    );
  const name = readAgentName(typed);
  if (!name.ok) return refuse(name.problem, values.json);

  const installed = await installAgent(name.value);
  if (!installed.ok) return giveUp(installed.problem, values.json);
  if (verb === "sign-in") return signIn(name.value);
  const { title, version } = agents[name.value];
  if (values.json) printJson({ agent: name.value, version });
  else print(`${title} ${version} is installed.`);
  return exitCodes.good;
}

/** The agent's own sign-in, which we neither see nor keep. */
async function signIn(name: AgentName): Promise<number> {
  const places = { program: programFolder(name), account: accountFolder(name) };
  await mkdir(places.account, { recursive: true, mode: 0o700 });
  const { argv, env } = profiles[name].signIn(places);
  if (!(await runInTerminal(argv, { ...withoutKeys(process.env), ...env }, places.account)))
    return giveUp({ cause: `The sign-in to ${agents[name].title} did not finish.`, next: "Run this again." }, false);
  print("Now go back to Wheelhouse, and test the connection.");
  return exitCodes.good;
}
