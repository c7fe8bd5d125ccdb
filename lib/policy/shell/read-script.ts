import { type Command, forEachChild, type Pipeline, parse, type Redirection, type SyntaxNode } from "unbash";
import { runs, unclear } from "./effects";
import { reads, writes } from "./files";
import { foundFiles } from "./programs/find";
import { readCall } from "./read-call";
import type { Arg, Effect, Input, Scope } from "./types";
import { expandWord, heredocText, noteAssignment } from "./words";

const deepestNesting = 12;

/** All that a piece of shell text would do, on any path through it. */
export function readScript(text: string, scope: Scope, input: Input | null = null): Effect[] {
  if (scope.depth > deepestNesting) return [unclear("It has too many commands inside one another.")];
  try {
    return visit(parse(text), scope, input);
  } catch (error) {
    if (error instanceof RangeError) return [unclear("It has too many commands inside one another.")];
    throw error;
  }
}

function visit(node: SyntaxNode, scope: Scope, input: Input | null): Effect[] {
  switch (node.type) {
    case "Script": {
      const errors = (node.errors ?? []).map(({ message }) => unclear(`The shell could not read it (${message}).`));
      return [...errors, ...visitChildren(node, scope, input)];
    }
    case "Command":
      return visitCommand(node, scope, input);
    case "Pipeline":
      return visitPipeline(node, scope, input);
    case "Redirected":
      return visitChildren(node, scope, inputOf(node.redirects, scope) ?? input);
    case "Redirect":
      return [...visitChildren(node, scope, input), ...redirectEffects(node, scope)];
    case "Assignment":
      noteAssignment(node, scope);
      return visitChildren(node, scope, input);
    // A `cd` in one of these does not reach the commands after it.
    case "Subshell":
    case "CommandExpansion":
      return visitChildren(node, { ...scope }, input);
    case "Statement":
      return visitChildren(node, node.background ? { ...scope } : scope, input);
    case "ProcessSubstitution":
      return visitChildren(node, { ...scope }, node.operator === ">" ? { from: "pipe" } : input);
    // It is read where it is written, but could be called with anything piped in.
    case "Function":
      return visitChildren(node, { ...scope }, { from: "pipe" });
    default:
      return visitChildren(node, scope, input);
  }
}

function visitChildren(node: SyntaxNode, scope: Scope, input: Input | null): Effect[] {
  const effects: Effect[][] = [];
  forEachChild(node, (child) => effects.push(visit(child, scope, input)));
  return effects.flat();
}

function visitCommand(command: Command, scope: Scope, input: Input | null): Effect[] {
  const inner = visitChildren(command, scope, input);
  if (!command.name) return [runs(":"), ...inner];
  const words = wordsOf(command, scope);
  return [...readCall(words, inputOf(command.redirects, scope) ?? input, scope, readScript), ...inner];
}

function visitPipeline({ commands }: Pipeline, scope: Scope, input: Input | null): Effect[] {
  return commands.flatMap((command, index) => {
    const before = commands[index - 1];
    return visit(command, commands.length > 1 ? { ...scope } : scope, before ? outputOf(before, scope) : input);
  });
}

function wordsOf({ name, args }: Command, scope: Scope): Arg[] {
  return [...(name ? [name] : []), ...args].flatMap((word) =>
    word.type === "Word" ? expandWord(word, scope) : [{ text: word.text, known: false }],
  );
}

function outputOf(node: SyntaxNode, scope: Scope): Input {
  if (node.type !== "Command") return { from: "pipe" };
  const [program, ...args] = wordsOf(node, scope);
  if (program?.text === "find") return { from: "pipe", files: foundFiles(args) };
  if (program?.text === "cat" && args.length === 0) return { from: "pipe", text: inputOf(node.redirects, scope)?.text };
  if (!/^(echo|printf)$/.test(program?.text ?? "") || args.some(({ known }) => !known)) return { from: "pipe" };
  return { from: "pipe", text: args.map(({ text }) => text).join(" ") };
}

function inputOf(redirects: readonly Redirection[], scope: Scope): Input | null {
  const last = redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (!last) return null;
  if (last.type === "HereDoc") return { from: "inline", text: heredocText(last) };
  const [target] = last.target ? expandWord(last.target, scope) : [];
  if (last.type === "HereString") return { from: "inline", text: target?.known ? target.text : undefined };
  if (target?.text === "/dev/null") return null;
  return { from: target?.known ? "file" : "pipe" };
}

function redirectEffects({ operator, target }: Extract<Redirection, { type: "Redirect" }>, scope: Scope): Effect[] {
  return (target ? expandWord(target, scope) : []).flatMap((file) => {
    const isDescriptor = operator.endsWith("&") && /^(\d+-?|-)$/.test(file.text);
    if (isDescriptor) return [];
    return operator === "<" ? reads(file, scope) : writes(file, scope, { keepsContents: operator.endsWith(">>") });
  });
}
