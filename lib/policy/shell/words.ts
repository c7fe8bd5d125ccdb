import type { Assignment, Command, HereDoc, Word, WordPart } from "unbash";
import type { Arg, ShellScope } from "./types";

const mostExpansions = 64;

export function wordsOf({ name, args }: Command, scope: ShellScope): Arg[] {
  return [...(name ? [name] : []), ...args].flatMap((word) =>
    word.type === "Word" ? expandWord(word, scope) : [{ text: word.text, known: false }],
  );
}

/** The words that the shell would make of this one. Only `{a,b}` makes several: a `*` stays as it is written. */
export function expandWord(word: Word, scope: ShellScope): Arg[] {
  return word.parts ? expandParts(word.parts, scope) : [{ text: word.value, known: true }];
}

/** Undefined when the shell would fill something in. */
export function heredocText({ body }: HereDoc): string | undefined {
  if (!body.parts) return body.text;
  const literals = body.parts.filter((part) => part.type === "Literal");
  return literals.length === body.parts.length ? literals.map(({ value }) => value).join("") : undefined;
}

/** So that `dir=$(mktemp -d); ...; rm -rf "$dir"` is seen to be harmless. */
export function noteAssignment({ name, value, append }: Assignment, scope: ShellScope): void {
  const isScratch = !append && value.type === "Word" && /^"?\$\(mktemp( -d)?\)"?$/.test(value.text);
  if (isScratch) scope.scratchNames.add(name);
  else scope.scratchNames.delete(name);
}

function expandParts(parts: readonly WordPart[], scope: ShellScope): Arg[] {
  let words: Arg[] = [{ text: "", known: true }];
  for (const part of parts) {
    const endings = expandPart(part, scope);
    const chosen = words.length * endings.length > mostExpansions ? [{ text: part.text, known: false }] : endings;
    words = words.flatMap((start) =>
      chosen.map((end) => ({ text: start.text + end.text, known: start.known && end.known })),
    );
  }
  return words;
}

function expandPart(part: WordPart, scope: ShellScope): Arg[] {
  if (part.type === "Glob" || part.type === "Literal") return [{ text: part.value, known: true }];
  switch (part.type) {
    case "SingleQuoted":
    case "AnsiCQuoted":
      return [{ text: part.value, known: true }];
    case "DoubleQuoted":
    case "LocaleString":
      return expandParts(part.parts, scope);
    case "BraceExpansion": {
      const choices = /^\{([^{}$`'"\\]*,[^{}$`'"\\]*)\}$/.exec(part.text)?.[1]?.split(",");
      return choices?.map((text) => ({ text, known: true })) ?? [{ text: part.text, known: false }];
    }
    case "SimpleExpansion":
      return [variable(part.text.slice(1), part.text, scope)];
    case "ParameterExpansion":
      return [variable(part.operation || part.prefix || part.index ? "" : part.parameter, part.text, scope)];
    case "CommandExpansion":
      return [variable(part.text === "$(pwd)" ? "PWD" : "", part.text, scope)];
    default:
      return [{ text: part.text, known: false }];
  }
}

function variable(name: string, written: string, scope: ShellScope): Arg {
  if (name === "HOME") return { text: "~", known: true };
  if (name === "PWD") return { text: ".", known: true };
  if (name === "TMPDIR") return { text: "/tmp", known: true };
  if (scope.scratchNames.has(name)) return { text: `/tmp/${name}`, known: true };
  return { text: written, known: false };
}
