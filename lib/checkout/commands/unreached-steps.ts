import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { jsonOf } from "../../domain/json-of";
import type { CommandResult } from "../../domain/projects/command-result";

type Scripts = Record<string, string>;

const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()) });
const runsScript = /^(?:npm|pnpm|yarn|bun)(?: run(?:-script)?)?(?: -s| --silent)? ([\w:.-]+)/;
const runsInTurn = /^(?:run-s|npm-run-all)((?: [\w:*.-]+)+)$/;
const onlyPrepares = /^(cd|export|set|source|\.|echo|true|rm|rimraf|mkdir)( |$)/;
const runsTests = /\b(jest|vitest|mocha|ava|tap|tape|jasmine|pytest|unittest)\b|--test\b|\btests?\b/;

/** The steps of a command that its failure may have kept from running. */
export async function unreachedSteps(folder: string, command: string, { tests }: CommandResult): Promise<string[]> {
  const manifest = await readFile(path.join(folder, "package.json"), "utf8").catch(() => "");
  const steps = stepsOf(command, manifestSchema.safeParse(jsonOf(manifest.trim())).data?.scripts ?? {});
  // With tests among the results it got as far as their runner. Otherwise any step may be the one that failed.
  const reached = tests?.length ? steps.findIndex((step) => runsTests.test(step)) : 0;
  return steps.slice(Math.max(reached, 0) + 1);
}

function stepsOf(line: string, scripts: Scripts): string[] {
  return line.split("&&").flatMap((part) => {
    const step = part.trim();
    const called = scriptsCalledBy(step, Object.keys(scripts));
    if (called.length === 0) return onlyPrepares.test(step) ? [] : step;
    // Less those that it calls, so that a script which calls itself comes to an end.
    const rest = Object.fromEntries(Object.entries(scripts).filter(([name]) => !called.includes(name)));
    const lines = called.flatMap((name) => [`pre${name}`, name, `post${name}`]).flatMap((name) => scripts[name] ?? []);
    return lines.flatMap((each) => stepsOf(each, rest));
  });
}

function scriptsCalledBy(step: string, names: string[]): string[] {
  const words = (runsScript.exec(step) ?? runsInTurn.exec(step))?.[1]?.trim().split(" ") ?? [];
  return words.flatMap((word) =>
    names.filter((name) => (word.endsWith("*") ? name.startsWith(word.replace(/\*+$/, "")) : name === word)),
  );
}
