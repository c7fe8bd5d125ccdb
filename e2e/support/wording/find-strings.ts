import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { isForOwner, isOutOfScope, isOwnerFacingFile } from "./scope";
import { textsOf } from "./texts-of";

export type FoundString = { file: string; line: number; text: string };

/** Every fixed string that an owner can be shown, from the source under `root`. */
export function findOwnerStrings(root: string): FoundString[] {
  return ["app", "components", "lib"]
    .flatMap((area) => readdirSync(path.join(root, area), { recursive: true }).map((name) => `${area}/${name}`))
    .filter(isOwnerFacingFile)
    .sort()
    .flatMap((file) => stringsIn(file, readFileSync(path.join(root, file), "utf8")));
}

/** A sentence that is put together from several variables is found, and so graded, part by part. */
export function stringsIn(file: string, source: string): FoundString[] {
  const plugins = file.endsWith(".tsx") ? (["typescript", "jsx"] as const) : (["typescript"] as const);
  const { program } = parse(source, { sourceType: "module", sourceFilename: file, plugins: [...plugins] });

  const visit = (node: Node, ancestors: Node[]): FoundString[] => {
    if (isOutOfScope(node, ancestors[0])) return [];
    const own = textsOf(node, ancestors[0]).filter(({ text }) => isForOwner(text, [node, ...ancestors], file));
    const below = childrenOf(node).flatMap((child) => visit(child, [node, ...ancestors]));
    return [...own.map((found) => ({ file, ...found })), ...below];
  };
  return visit(program, []);
}

function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is Node => typeof value?.type === "string");
}
