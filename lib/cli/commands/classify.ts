import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { actions, classLabels, findRule } from "../../domain/actions/action-table";
import { dialSchema } from "../../domain/goals/autonomy";
import { fail, ok, type Result } from "../../domain/problem";
import { locateFolder } from "../../git/folder/locate-folder";
import { recogniseFolder } from "../../owner/projects/new/recognise-folder";
import { loadOverrides } from "../../policy/approvals/load-overrides";
import { settingsOf } from "../../policy/approvals/load-policy";
import { classify } from "../../policy/classify";
import type { Classification, Policy } from "../../policy/policy";
import { classifyShell } from "../../policy/shell/classify-shell";
import { databaseFile } from "../../store/database/connection";
import { migrate } from "../../store/database/migrate";
import { lastGoodOverrides } from "../../store/goals/policy-facts";
import { homeFolder } from "../../store/paths";
import { exitCodes, print, printJson, refuse } from "../output";

const options = {
  action: { type: "string" },
  path: { type: "string" },
  shell: { type: "string" },
  dial: { type: "string" },
  json: { type: "boolean", default: false },
} as const;

const usage = "The form is: wheelhouse classify DIR (--action ID [--path FILE] | --shell COMMAND)";

type Flags = { action?: string; path?: string; shell?: string; dial?: string };

/** `wheelhouse classify`: who would decide, and why. Any answer is a good one, so every class exits 0. */
export async function classifyCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const answer = await answerFor(positionals, values);
  if (!answer.ok) return refuse(answer.problem, values.json);
  const { class: actionClass, actionId, trace } = answer.value;
  const heading = `${actionClass} (${classLabels[actionClass]}): ${findRule(actionId)?.title ?? "Unknown action"} (${actionId})`;
  if (values.json) printJson({ class: actionClass, actionId, trace });
  else print([heading, ...trace.map((sentence) => `  ${sentence}`)].join("\n"));
  return exitCodes.good;
}

async function answerFor([typed, ...extra]: string[], flags: Flags): Promise<Result<Classification>> {
  if (typed === undefined || extra.length > 0) return fail("This command takes one folder.", usage);
  const checked = checkFlags(flags);
  if (!checked.ok) return checked;
  const dial = dialSchema.optional().safeParse(flags.dial?.trim().toLowerCase());
  if (!dial.success) return fail(`There is no dial position "${flags.dial}".`, "Use autopilot, checkpoint or copilot.");
  const folder = await locateFolder(typed);
  if (!folder.ok) return folder;
  const loaded = await readPolicy(folder.value);
  if (!loaded.ok) return loaded;

  const policy = { ...loaded.value.policy, dial: dial.data ?? loaded.value.policy.dial };
  const actionId = Number(flags.action);
  const actor = actionId >= actions.editCopy.id ? "implementer" : "engine";
  const file = flags.path === undefined ? undefined : withinProject(flags.path, [folder.value, path.resolve(typed)]);
  const answer =
    flags.shell === undefined
      ? classify({ actionId, actor, path: file }, policy)
      : classifyShell(flags.shell, "implementer", policy);
  return ok({ ...answer, trace: [...answer.trace, ...loaded.value.warnings] });
}

function checkFlags({ action, path: file, shell }: Flags): Result {
  if ((action === undefined) === (shell === undefined)) return fail("Give one of --action and --shell.", usage);
  if (shell !== undefined && file !== undefined) return fail("--path goes with --action.", usage);
  if (shell?.trim() === "") return fail("--shell needs a command.", usage);
  if (file?.trim() === "") return fail("--path needs a file.", usage);
  if (action !== undefined && !/^\d{1,9}$/.test(action.trim()))
    return fail(`"${action}" is not the number of an action.`, "Give a whole number, such as 12.");
  return ok();
}

/** A home that has never been used is left uncreated, and one that has is only read. */
async function readPolicy(folder: string): Promise<Result<{ policy: Policy; warnings: string[] }>> {
  const hasDatabase = existsSync(databaseFile());
  const migrated = hasDatabase ? await migrate() : ok();
  if (!migrated.ok) return migrated;
  const { overrides, problems } = await loadOverrides(folder, {
    recall: async (file) => (hasDatabase ? lastGoodOverrides(file) : []),
    remember: async () => undefined,
  });
  const settings = settingsOf(hasDatabase ? await recogniseFolder(folder) : null);
  const places = { project: folder, home: await realpath(homeFolder()).catch(homeFolder) };
  return ok({
    policy: { ...settings, floors: [], overrides, places },
    warnings: problems.map(({ cause, next }) => `${cause} ${next}`),
  });
}

function withinProject(file: string, spellings: string[]): string {
  const top = spellings.find((folder) => file.startsWith(folder + path.sep));
  return top === undefined ? file : path.relative(top, file);
}
