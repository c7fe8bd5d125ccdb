import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import type { CheckRequest } from "../check-up/request";
import { noGateSettings } from "../domain/gates/gate-settings";
import type { GateId } from "../domain/gates/verdict";
import { fail, ok, type Result } from "../domain/problem";
import { gates } from "../gates/gates";
import { locateFolder } from "../git/folder/locate-folder";
import { describeBadFlag } from "./bad-flag";

const formats = ["text", "json", "sarif"] as const;
export type CheckFlags = { request: CheckRequest; format: (typeof formats)[number] };

const options = {
  base: { type: "string" },
  only: { type: "string", multiple: true },
  json: { type: "boolean", default: false },
  format: { type: "string" },
  "semgrep-rules": { type: "string", multiple: true },
} as const;

const usage =
  "The form is: wheelhouse check DIR [--base REV] [--only ID,ID] [--json] [--format text|json|sarif] [--semgrep-rules PATH]...";

/** Known before the flags are read, since a refusal must come in the right form too. */
export function wantsJson(args: string[]): boolean {
  return args.includes("--json") || /(^|\0)--format[=\0]\s*json\s*(\0|$)/i.test(args.join("\0"));
}

export async function readCheckFlags(args: string[]): Promise<Result<CheckFlags>> {
  try {
    return await interpret(rejoined(args));
  } catch (error) {
    const problem = describeBadFlag(error);
    if (!problem) throw error;
    return { ok: false, problem };
  }
}

async function interpret(args: string[]): Promise<Result<CheckFlags>> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [typed, ...extra] = positionals;
  if (typed === undefined || extra.length > 0) return fail("This command takes one folder.", usage);

  const asked = values.format?.trim().toLowerCase() ?? (values.json ? "json" : "text");
  const format = formats.find((each) => each === asked);
  if (!format) return fail(`There is no format "${values.format}".`, "Use text, json or sarif.");
  if (values.json && format === "text") return fail("--json and --format text ask for different things.", usage);

  const base = values.base?.trim();
  if (base === "") return fail("--base needs a value.", "Name a commit, branch or tag.");
  if (base?.startsWith("-"))
    return fail(`--base cannot be "${base}", which begins with a dash.`, "Name a commit, branch or tag.");

  const only = values.only ? readGateIds(values.only.join(",")) : ok(undefined);
  if (!only.ok) return only;
  const rules = values["semgrep-rules"] ?? [];
  const missing = rules.find((each) => !existsSync(each));
  if (missing !== undefined) return fail(`There are no Semgrep rules at "${missing}".`, "Name a file or a folder.");
  const folder = await locateFolder(typed);
  if (!folder.ok) return folder;

  const settings = { ...noGateSettings, semgrepRules: rules.map((each) => path.resolve(each)) };
  return ok({ request: { folder: folder.value, base, only: only.value, settings }, format });
}

/** The shell splits `--only lint, tests` in two, and `parseArgs` would not say what is wrong with `--base -x`. */
function rejoined(args: string[]): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    const last = joined.at(-1) ?? "";
    const isValue = last === "--base" ? !Object.hasOwn(options, arg.slice(2)) : last === "--only" && arg[0] !== "-";
    const continuesList = last.startsWith("--only=") && (arg[0] === "," || (last.endsWith(",") && isMoreOfList(arg)));
    if (isValue || continuesList) joined[joined.length - 1] = `${last}${isValue ? "=" : ""}${arg}`;
    else joined.push(arg);
  }
  return joined;
}

function isMoreOfList(arg: string): boolean {
  return readGateIds(arg).ok || (/^[a-z][a-z,-]*$/i.test(arg) && !existsSync(arg));
}

function readGateIds(list: string): Result<GateId[]> {
  const known = gates.map(({ id }) => id);
  const find = (name: string): GateId | undefined => known.find((id) => id === name.replace(/[\s_]+/g, "-"));
  const names = list
    .toLowerCase()
    .split(",")
    .map((name) => name.trim())
    .flatMap((name) => find(name) ?? name.split(/\s+/))
    .filter(Boolean);
  const choices = `The gates are: ${known.join(", ")}.`;
  if (names.length === 0) return fail("--only needs at least one gate.", choices);
  const unknown = names.find((name) => !find(name));
  return unknown ? fail(`There is no gate "${unknown}".`, choices) : ok(names.flatMap((name) => find(name) ?? []));
}
