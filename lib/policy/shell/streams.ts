import type { Redirection, SyntaxNode } from "unbash";
import { reads, writes } from "./files";
import { foundFiles } from "./programs/find";
import type { Effect, Input, ShellScope } from "./types";
import { expandWord, heredocText, wordsOf } from "./words";

/** What the next command of a pipeline would read. */
export function outputOf(node: SyntaxNode, scope: ShellScope): Input {
  if (node.type !== "Command") return { from: "pipe" };
  const [program, ...args] = wordsOf(node, scope);
  if (program?.text === "find") return { from: "pipe", files: foundFiles(args) };
  if (program?.text === "cat" && args.length === 0) return { from: "pipe", text: inputOf(node.redirects, scope)?.text };
  if (!/^(echo|printf)$/.test(program?.text ?? "") || args.some(({ known }) => !known)) return { from: "pipe" };
  return { from: "pipe", text: args.map(({ text }) => text).join(" ") };
}

export function inputOf(redirects: readonly Redirection[], scope: ShellScope): Input | null {
  const last = redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (!last) return null;
  if (last.type === "HereDoc") return { from: "inline", text: heredocText(last) };
  const [target] = last.target ? expandWord(last.target, scope) : [];
  if (last.type === "HereString") return { from: "inline", text: target?.known ? target.text : undefined };
  if (target?.text === "/dev/null") return null;
  return { from: target?.known ? "file" : "pipe" };
}

export function redirectEffects(
  { operator, target }: Extract<Redirection, { type: "Redirect" }>,
  scope: ShellScope,
): Effect[] {
  return (target ? expandWord(target, scope) : []).flatMap((file) => {
    const isDescriptor = operator.endsWith("&") && /^(\d+-?|-)$/.test(file.text);
    if (isDescriptor) return [];
    return operator === "<" ? reads(file, scope) : writes(file, scope, { keepsContents: operator.endsWith(">>") });
  });
}
