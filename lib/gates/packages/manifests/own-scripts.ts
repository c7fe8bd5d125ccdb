import type { Code } from "../../../analysis/code/code";
import type { SourceFile } from "../../../analysis/code/source-file";
import { fieldsOf } from "../../../analysis/imports/read-settings";
import { actions } from "../../../domain/actions/action-table";
import { oneOf } from "../../../domain/one-of";
import { readScript } from "../../../policy/shell/read-script";
import type { Ecosystem, ManifestLine } from "../types";
import { beside, placeOf, text } from "./manifest";

/** A step of the project's own that runs during an install, and fetches or installs something. */
export type OwnScript = ManifestLine & { ecosystem: Ecosystem; hook: string; fetching: string };

const hooks = [
  "preinstall",
  "install",
  "postinstall",
  "prepublish",
  "preprepare",
  "prepare",
  "postprepare",
  "dependencies",
  "pnpm:devPreinstall",
];
const fetchingCode = oneOf(
  /\b(npm|pnpm|yarn|bun|pip3?|uv)["',\s[\]]{1,8}(i|install|add)\b/,
  /\b(curl|wget)["'\s]|\bfetch\(/,
  /\bhttps?["')]{0,2}\.(get|request)\(/,
  /\b(urlopen|urlretrieve|requests\.(get|post))\(/,
);
/** Programs that are named otherwise than their package. */
const programs: Record<string, string> = {
  tsc: "typescript",
  "svelte-kit": "@sveltejs/kit",
  nuxi: "nuxt",
  ng: "@angular/cli",
};

export async function ownScriptsOf(file: SourceFile, code: Code, declared: Set<string>): Promise<OwnScript[]> {
  if (file.path.endsWith(".py"))
    return fetchingLines(file).map((fetching) => ({
      ecosystem: "pypi",
      hook: "setup.py",
      fetching,
      ...placeOf(file, fetching),
    }));

  const scripts = fieldsOf(fieldsOf(JSON.parse(file.text)).scripts);
  const found: OwnScript[] = [];
  for (const hook of hooks)
    for (const command of commandsFrom(hook, scripts)) {
      const run = [...command.matchAll(/[\w./-]{1,200}\.(?:[cm]?[jt]s|sh|py)\b/g)].map(([path]) =>
        beside(file.path, path),
      );
      const inFiles = (await code.open(run)).files.flatMap(fetchingLines);
      for (const fetching of [...(fetches(command, declared) ? [command] : []), ...inFiles])
        found.push({ ecosystem: "npm", hook, fetching, ...placeOf(file, `"${hook}"`) });
    }
  return found;
}

/** The hook's command, and those of the scripts that it runs in turn. */
function commandsFrom(hook: string, scripts: Record<string, unknown>): string[] {
  const names = new Set([hook]);
  for (const name of names)
    for (const [, others = ""] of text(scripts[name]).matchAll(
      /\b(?:npm|pnpm|yarn|bun|run-[sp]|npm-run-all|node --run) ([^&|;]*)/g,
    ))
      for (const other of others.split(/[\s"']+/).filter((word) => text(scripts[word])))
        for (const each of [`pre${other}`, other, `post${other}`]) names.add(each);
  return [...names].flatMap((name) => text(scripts[name]) || []);
}

function fetches(command: string, declared: Set<string>): boolean {
  const effects = readScript(command, { folder: ".", scratchNames: new Set(), places: undefined, depth: 0 });
  const ids: number[] = [actions.addPackage.id, actions.reachNetwork.id];
  const fetched = [
    ...command.matchAll(/\b(?:npx|pnpx|bunx|uvx|dlx|npm (?:exec|x)) +(?:-[\w-]*[ =]+)*(@?[\w./-]+)(@)?/g),
  ];
  return (
    effects.some(({ actionId }) => ids.includes(actionId)) ||
    fetched.some(([, name = "", version]) => version || !isAtHand(name, declared)) ||
    (/\b(node|python3?) -(e|c|-eval)\b/.test(command) && fetchingCode.test(command))
  );
}

function isAtHand(program: string, declared: Set<string>): boolean {
  const packages = [programs[program] ?? program, `${program}-cli`, `@${program}/cli`];
  // `npx only-allow pnpm` is the usual way to insist on one package manager.
  return program === "only-allow" || packages.some((name) => declared.has(name));
}

function fetchingLines({ text }: SourceFile): string[] {
  const isTalk = /^(#|\/\/|\/?\*|(console\.\w+|print|echo|throw|raise)\b)/;
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => !isTalk.test(line) && fetchingCode.test(line)).map((line) => line.slice(0, 300));
}
