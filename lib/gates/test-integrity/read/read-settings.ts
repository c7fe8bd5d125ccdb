import path from "node:path";
import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { ancestorsOf, findKinds, isString, oneLine, unquoted } from "./nodes";

export type ProjectTool = "runner" | "coverage" | "types" | "style" | "scripts";

/** One value of one setting. A list gives one for each item. `key` is its path, joined by dots. */
export type ToolSetting = { tool: ProjectTool; program: string; file: string; key: string; value: string };

const programs: [RegExp, ProjectTool][] = [
  [/^(jest|vitest|vite|mocha|pytest|conftest|playwright)$/, "runner"],
  [/^(coverage|nyc|c8)$/, "coverage"],
  [/^(tsconfig|jsconfig|mypy|pyright)$/, "types"],
  [/^(eslint|biome|oxlint|ruff|flake8|pylint)$/, "style"],
  [/^scripts$/, "scripts"],
];
const shared = /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const ownFile =
  /^\.?(jest|vitest|vite|mocha|pytest|conftest|playwright|coverage|nyc|c8|tsconfig|jsconfig|mypy|pyright|eslint|biome|oxlint|ruff|flake8|pylint)(rc|config|ignore|\.config|\.workspace)?(\.[\w-]+)?(\.(jsonc?|ya?ml|toml|ini|[cm]?[jt]s))?$/;

export function isSettingsFile(file: string): boolean {
  const name = path.posix.basename(file);
  if (/(^|\/)(examples?|fixtures|__fixtures__|templates?)\//.test(file)) return false;
  if (/\.([cm]?[jt]s|py)$/.test(name) && !/config|rc\.|workspace|^conftest\.py$/.test(name)) return false;
  return shared.test(name) || (ownFile.test(name) && !/\.(md|txt|xml|html|sh|log)$/.test(name));
}

/** Null when the file makes no sense. Nothing in it is run. */
export async function readSettings(file: SourceFile): Promise<ToolSetting[] | null> {
  const name = path.posix.basename(file.path);
  const entries = await entriesOf(file, name).catch(() => null);
  return (
    entries?.flatMap(([key, value]) => {
      const section = /^(?:tool[.:])?(eslint|[a-z0-9]+)(?:Config|(?=Ignore))?[.:-]?(?:ini_options\.)?(.*)$/s.exec(key);
      const program = (shared.test(name) ? section?.[1] : ownFile.exec(name)?.[1]) ?? "";
      const tool = programs.find(([pattern]) => pattern.test(program))?.[1];
      if (!tool || (program === "vite" && !/^test\./.test(key))) return [];
      const inner = shared.test(name) ? (section?.[2] ?? "") : key.replace(/^(pytest|flake8|mypy|test)[.-]/, "");
      return [{ tool, program: program === "vite" ? "vitest" : program, file: file.path, key: inner, value }];
    }) ?? null
  );
}

type Entry = [key: string, value: string];

async function entriesOf(file: SourceFile, name: string): Promise<Entry[]> {
  if (file.language === "script") return scriptEntries(file.tree());
  if (file.language === "python") return conftestEntries(file.tree());
  if (name.endsWith("ignore")) return lines(file.text).map((line) => ["ignores", line.trim()]);
  if (name.endsWith(".toml")) return flatten((await import("smol-toml")).parse(file.text));
  if (/\.ya?ml$/.test(name)) return flatten((await import("yaml")).parse(file.text, { logLevel: "error" }));
  if (/\.jsonc?$/.test(name) || /^\s*[{/]/.test(file.text))
    return flatten((await import("jsonc-parser")).parse(file.text));
  return iniEntries(file.text);
}

function lines(text: string): string[] {
  return text.split("\n").filter((line) => /^\s*[^\s#;]/.test(line));
}

function flatten(value: unknown, key = "", depth = 0): Entry[] {
  if (depth > 12 || value === undefined) return [];
  if (typeof value !== "object" || value === null) return [[key, String(value)]];
  if (!Array.isArray(value))
    return Object.entries(value).flatMap(([name, inner]) => flatten(inner, key ? `${key}.${name}` : name, depth + 1));
  return value.length > 0 ? value.flatMap((item) => flatten(item, key, depth + 1)) : [[key, ""]];
}

function iniEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  let [section, key] = ["", ""];
  for (const line of lines(text)) {
    const heading = /^\[(.*)\]/.exec(line);
    const pair = /^([\w.-]+)\s*[=:](.*)/.exec(line);
    if (heading) section = heading[1] ?? "";
    else {
      key = pair?.[1] ?? key;
      const value = (pair?.[2] ?? line).replace(/\s#.*/, "").trim();
      const items = key === "addopts" ? [value] : value.split(/[\s,]+/);
      entries.push(
        ...items.map(
          (item): Entry => [`${section}.${key}`, item.replace(/^(True|False)$/, (word) => word.toLowerCase())],
        ),
      );
    }
  }
  return entries;
}

function scriptEntries(root: SgNode): Entry[] {
  const ignored = findKinds(root, ["call_expression"], "^globalIgnores\\(").flatMap((call) =>
    findKinds(call, ["string"]),
  );
  const pairs = findKinds(root, ["pair"]).flatMap((pair) => {
    const key = [pair, ...ancestorsOf(pair).filter((each) => kindOf(each) === "pair")]
      .map((each) => unquoted(field(each, "key")))
      .reverse()
      .join(".");
    return valuesOf(field(pair, "value"), root).map((value): Entry => [key, value]);
  });
  return [...pairs, ...ignored.map((each): Entry => ["ignores", unquoted(each)])];
}

function valuesOf(node: SgNode | null, root: SgNode): string[] {
  const declared =
    kindOf(node) === "identifier"
      ? findKinds(root, ["variable_declarator"]).find((each) => textOf(field(each, "name")) === textOf(node))
      : null;
  const value = field(declared, "value") ?? node;
  const items = kindOf(value) === "array" ? partsOf(value) : value ? [value] : [];
  if (items.length === 0) return [""];
  return items
    .filter((item) => kindOf(item) !== "object")
    .map((item) => (isString(item) ? unquoted(item).replaceAll("\\\\", "\\") : oneLine(item.text())));
}

function conftestEntries(root: SgNode): Entry[] {
  return findKinds(root, ["expression_statement"], "^collect_ignore").flatMap((statement) => {
    const named = findKinds(statement, ["string"]).map(unquoted);
    return (named.length > 0 || /\[\]$/.test(statement.text()) ? named : ["*"]).map(
      (value): Entry => ["collect_ignore", value],
    );
  });
}
