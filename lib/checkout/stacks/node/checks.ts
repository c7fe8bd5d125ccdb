import type { ProjectCommands } from "../../../domain/projects/commands";
import { readAll } from "../project-files";
import type { NodePlace } from "../stack";
import { scriptCommand } from "./check-script";
import { handsOver, spelledOut } from "./fan-out";

const typeScripts = ["typecheck", "type-check", "check-types", "check:types", "types:check", "test:types", "tsc"];
const linters = { eslint: "eslint", biome: "@biomejs/biome", oxlint: "oxlint", prettier: "prettier" };

/** `installed` has its workspace's packages too. Scripts that only run other parts' checks are left to those parts. */
export async function nodeChecks(
  place: NodePlace,
  installed: Record<string, string>,
  hasOtherParts: boolean,
): Promise<Omit<ProjectCommands, "install">> {
  const { files, manifest, runner } = place;
  const { scripts, packages } = manifest;
  const textOf = (name: string): string => spelledOut(scripts, scripts[name] ?? "");
  const script = (names: string[]): string | null =>
    scriptCommand(
      runner,
      scripts,
      names.filter((name) => !hasOtherParts || !handsOver(files, textOf(name))),
    );
  // Yarn's Plug'n'Play has no node_modules/.bin.
  const tool = (command: string): string => (runner === "yarn" ? `yarn ${command}` : command);

  const tests = files.paths.filter((file) => /(\.(test|spec)\.|(^|\/)(test|__tests__)\/.*\.)[cm]?[jt]sx?$/.test(file));
  const testRunner = Object.entries({ vitest: "vitest run", jest: "jest", mocha: "mocha" }).find(
    ([name]) => name in packages,
  );
  const usesNodeTest = (await readAll(files, tests.filter((file) => file.endsWith("js")).slice(0, 10))).some((text) =>
    /["']node:test["']/.test(text),
  );
  const bareTests = testRunner ? tool(testRunner[1]) : usesNodeTest ? "node --test" : null;
  // These runners fail when they find no test, and project templates come with the script but no tests.
  const hasNothingToRun = tests.length === 0 && /^(react-scripts|craco) test/.test(scripts.test ?? "");

  const hasTypes =
    "typescript" in installed &&
    files.has("tsconfig.json") &&
    (!hasOtherParts || files.paths.some((file) => /\.tsx?$/.test(file)));
  // With project references, a plain `tsc` looks at no file and always passes.
  const isSolution = /"files"\s*:\s*\[\s*\]/.test(await files.read("tsconfig.json"));
  return {
    test: hasNothingToRun
      ? null
      : (script(["test", "test:unit", "test:ci", "test:run"]) ?? (tests.length > 0 ? bareTests : null)),
    typecheck: script(typeScripts) ?? (hasTypes ? tool(isSolution ? "tsc --build" : "tsc --noEmit") : null),
    lint: script(["lint:check", "lint", "eslint"].filter((name) => canLint(place, installed, textOf(name)))),
    build: script(["build"]),
  };
}

/** Templates leave a lint script behind with no linter, or with no settings for it. `next lint` then asks questions. */
function canLint({ files, manifest }: NodePlace, installed: Record<string, string>, script: string): boolean {
  const settings = [
    "eslint.config.js",
    "eslint.config.mjs",
    "eslint.config.cjs",
    "eslint.config.ts",
    "eslint.config.mts",
  ].concat(["", ".js", ".cjs", ".json", ".yml", ".yaml"].map((ending) => `.eslintrc${ending}`));
  const isSetUp =
    "eslintConfig" in manifest || ["", "../", "../../"].some((up) => settings.some((file) => files.has(up + file)));
  if (/\bnext lint\b/.test(script)) {
    const wasRemoved = /^(latest|\D*(1[6-9]|[2-9]\d))/.test(installed.next ?? "");
    return "eslint" in installed && isSetUp && !wasRemoved;
  }
  const program = /^[\w-]+/.exec(script)?.[0] ?? "";
  const needed = Object.entries(linters).find(([name]) => name === program)?.[1];
  if (!needed || Object.keys(installed).length === 0) return true;
  const comesAlong = program === "eslint" && Object.keys(installed).some((name) => /eslint|^react-scripts$/.test(name));
  return (needed in installed || comesAlong) && (program !== "eslint" || isSetUp || / (-c|--config)\b/.test(script));
}
