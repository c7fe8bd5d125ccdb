import { parseArgs } from "node:util";
import type { Arg } from "./types";

export type Options = {
  /** Names are given without dashes and with commas between, as in "f,force". */
  has: (names: string) => boolean;
  values: (names: string) => Arg[];
  operands: Arg[];
  /** The first operand and all that follows it, untouched: what a wrapper would run. */
  rest: Arg[];
};

/** A program's arguments by the usual customs. `valued` names the options that take a value. */
export function readOptions(args: Arg[], valued = ""): Options {
  const options = Object.fromEntries(
    valued.split(",").map((name) => [name, { type: "string" as const, ...(name.length === 1 && { short: name }) }]),
  );
  const { tokens } = parseArgs({ args: args.map(({ text }) => text), options, strict: false, tokens: true });
  const find = (names: string) =>
    tokens.filter((token) => token.kind === "option").filter(({ name }) => names.split(",").includes(name));
  const positions = tokens.filter(({ kind }) => kind === "positional").map(({ index }) => index);
  return {
    has: (names) => find(names).length > 0,
    values: (names) =>
      find(names).flatMap(({ value, index, inlineValue }) =>
        value === undefined ? [] : [{ text: value, known: args[inlineValue ? index : index + 1]?.known ?? false }],
      ),
    operands: positions.flatMap((index) => args[index] ?? []),
    rest: args.slice(positions[0] ?? args.length),
  };
}

/** A wrapper's own options end where the program that it runs begins. */
export function readLeadingOptions(args: Arg[], valued = ""): Options {
  const { rest } = readOptions(args, valued);
  return { ...readOptions(args.slice(0, args.length - rest.length), valued), rest };
}

export function texts(args: Arg[]): string[] {
  return args.map(({ text }) => text);
}

export function joined(args: Arg[]): Arg {
  return { text: texts(args).join(" "), known: args.every(({ known }) => known) };
}

export function literal(text: string): Arg {
  return { text, known: true };
}
