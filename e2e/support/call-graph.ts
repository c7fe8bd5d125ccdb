import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "@babel/parser";
import { inPackage } from "../../lib/store/paths";

type Node = { type: string; name?: string; [part: string]: unknown };

/** For each top-level name of a file, what it mentions. Everything is named as `file#name`. */
const modules = new Map<string, Map<string, string[]>>();

/** Every server action, and every route that is not a GET. */
export function requestHandlers(): string[] {
  const files = readdirSync(inPackage("app"), { recursive: true }).map((file) => path.posix.join("app", String(file)));
  return files
    .filter((file) => /(actions|route)\.ts$/.test(file))
    .flatMap((file) =>
      [...readFileSync(inPackage(file), "utf8").matchAll(/^export async function (?!GET)(\w+)/gm)].map(
        ([, name]) => `${file}#${name}`,
      ),
    );
}

/** All of our own functions that this one can lead to, by name alone. */
export function reachedFrom(start: string): Set<string> {
  const reached = new Set([start]);
  for (const each of reached) {
    const [file = "", name = ""] = each.split("#");
    for (const next of moduleOf(file).get(name) ?? []) reached.add(next);
  }
  return reached;
}

function moduleOf(file: string): Map<string, string[]> {
  const known = modules.get(file);
  if (known) return known;
  const mentions = new Map<string, string[]>();
  modules.set(file, mentions);
  const { body } = parse(readFileSync(inPackage(file), "utf8"), {
    sourceType: "module",
    plugins: ["typescript"],
  }).program;
  for (const statement of body) {
    if (statement.type === "ImportDeclaration") {
      const from = statement.source.value;
      const target = `${from.startsWith("@/") ? from.slice(2) : path.posix.join(path.posix.dirname(file), from)}.ts`;
      if (!/^(\.|@\/)/.test(from) || !existsSync(inPackage(target))) continue;
      for (const each of statement.specifiers)
        if (each.type === "ImportSpecifier" && each.imported.type === "Identifier")
          mentions.set(each.local.name, [`${target}#${each.imported.name}`]);
    }
    const declared = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    for (const each of declared?.type === "VariableDeclaration" ? declared.declarations : [declared])
      if (each && "id" in each && each.id?.type === "Identifier")
        mentions.set(
          each.id.name,
          namesIn(each as unknown as Node).map((name) => `${file}#${name}`),
        );
  }
  return mentions;
}

function namesIn(node: Node): string[] {
  if (node.type === "Identifier") return [node.name ?? ""];
  const parts = Object.entries(node).flatMap(([part, value]) => (part === "property" || part === "key" ? [] : value));
  return parts.flatMap((child) => (typeof Object(child).type === "string" ? namesIn(child as Node) : []));
}
