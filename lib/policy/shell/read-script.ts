import { type Command, forEachChild, type Pipeline, parse, type SyntaxNode } from "unbash";
import { runs, tooDeep, unclear } from "./effects";
import { readCall } from "./read-call";
import { inputOf, outputOf, redirectEffects } from "./streams";
import type { Effect, Input, ShellScope } from "./types";
import { noteAssignment, wordsOf } from "./words";

/** All that a piece of shell text would do, on any path through it. */
export function readScript(text: string, scope: ShellScope, input: Input | null = null): Effect[] {
  try {
    return visit(parse(text), scope, input);
  } catch (error) {
    if (error instanceof RangeError) return [tooDeep];
    throw error;
  }
}

function visit(node: SyntaxNode, scope: ShellScope, input: Input | null): Effect[] {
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
    case "AndOr": {
      const [first, ...later] = node.commands;
      const certain = first ? visit(first, scope, input) : [];
      return [...certain, ...perhaps(scope, () => later.flatMap((command) => visit(command, scope, input)))];
    }
    case "If":
    case "Case":
    case "For":
    case "While":
      return perhaps(scope, () => visitChildren(node, scope, input));
    default:
      return visitChildren(node, scope, input);
  }
}

/** After a `cd /tmp` that may not have run, the commands that follow may still be in the project. */
function perhaps(scope: ShellScope, read: () => Effect[]): Effect[] {
  const before = scope.folder;
  const effects = read();
  if (scope.folder.startsWith("/")) scope.folder = before;
  return effects;
}

function visitChildren(node: SyntaxNode, scope: ShellScope, input: Input | null): Effect[] {
  const effects: Effect[][] = [];
  forEachChild(node, (child) => effects.push(visit(child, scope, input)));
  return effects.flat();
}

function visitCommand(command: Command, scope: ShellScope, input: Input | null): Effect[] {
  const inner = visitChildren(command, scope, input);
  if (!command.name) return [runs(":"), ...inner];
  const words = wordsOf(command, scope);
  return [...readCall(words, inputOf(command.redirects, scope) ?? input, scope, readScript), ...inner];
}

function visitPipeline({ commands }: Pipeline, scope: ShellScope, input: Input | null): Effect[] {
  return commands.flatMap((command, index) => {
    const before = commands[index - 1];
    return visit(command, commands.length > 1 ? { ...scope } : scope, before ? outputOf(before, scope) : input);
  });
}
