import { readFile } from "node:fs/promises";
import { ok, unexpected } from "../domain/problem";
import { inPackage } from "../store/paths";
import { describeBadFlag } from "./bad-flag";
import { help } from "./commands/help";
import type { BuildDashboard } from "./commands/launch";
import { exitCodes, giveUp, print, printJson, refuse } from "./output";

type Command = (args: string[]) => Promise<number>;

/** Each is loaded only when it is asked for, so that none waits for the others' packages. */
const commands = new Map<string, Command>([
  ["run", withDatabase(async (args) => (await import("./commands/run")).run(args))],
  ["release", withDatabase(async (args) => (await import("./commands/release")).release(args))],
  ["audit", withDatabase(async (args) => (await import("./commands/audit")).audit(args))],
  ["approve", withDatabase(async (args) => (await import("./commands/answer")).approve(args))],
  ["decline", withDatabase(async (args) => (await import("./commands/answer")).decline(args))],
  ["backup", withDatabase(async (args) => (await import("./commands/backup")).backup(args))],
  ["restore", async (args) => (await import("./commands/backup")).restore(args)],
  ["check", async (args) => (await import("./commands/check")).check(args)],
  ["app", async (args) => (await import("./commands/app")).app(args)],
  ["classify", async (args) => (await import("./commands/classify")).classifyCommand(args)],
  ["agent", async (args) => (await import("./commands/agent")).agent(args)],
  ["doctor", async (args) => (await import("./commands/doctor")).doctor(args)],
]);

/** Runs one command line, and gives its exit code. */
export async function main(args: string[], buildDashboard: BuildDashboard): Promise<number> {
  const json = args.includes("--json");
  try {
    return await dispatch(args, json, buildDashboard);
  } catch (error) {
    const badFlag = describeBadFlag(error);
    return badFlag ? refuse(badFlag, json) : giveUp(unexpected(error).problem, json);
  }
}

async function dispatch(args: string[], json: boolean, buildDashboard: BuildDashboard): Promise<number> {
  const [name, ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) return answer("help", help, json);
  if (args.includes("--version")) return answer("version", await readVersion(), json);
  if (name === undefined || name.startsWith("-"))
    return (await import("./commands/launch")).launch(args, buildDashboard);

  const command = commands.get(name);
  if (command) {
    // Some commands only read the home, and would take half of one for an empty one. `doctor` reports this itself.
    const whole = name === "doctor" ? ok() : await (await import("../store/home/swap-home")).finishSwap();
    return whole.ok ? command(rest) : refuse(whole.problem, json);
  }
  return refuse({ cause: `Wheelhouse has no command "${name}".`, next: "Run wheelhouse --help for the list." }, json);
}

function withDatabase(command: Command): Command {
  return async (args) => {
    const { migrate } = await import("../store/database/migrate");
    const migrated = await migrate();
    return migrated.ok ? command(args) : refuse(migrated.problem, args.includes("--json"));
  };
}

function answer(key: string, text: string, json: boolean): number {
  if (json) printJson({ [key]: text });
  else print(text);
  return exitCodes.good;
}

async function readVersion(): Promise<string> {
  return JSON.parse(await readFile(inPackage("package.json"), "utf8")).version;
}
