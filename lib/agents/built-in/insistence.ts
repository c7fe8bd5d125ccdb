import { wrapLanguageModel } from "ai";
import type { ModelConnection } from "../../domain/builders/builder";
import type { DescribedTool } from "../describe-tools";
import { correctionsForBuilder } from "../tools/toolbox";
import type { LanguageModel } from "./language-model";

/**
 * A small model ignores being told to use the tools, but its server can leave it no other way to answer. Some servers take
 * `tool_choice` to allow any amount of talk first; a response format allows none.
 */
export type Insistence = {
  on: (model: LanguageModel, tools: DescribedTool[]) => LanguageModel;
  /** A small model makes the same call for ever. The format leaves out each tool that it has gone round in circles with. */
  heard: (answer: { toolName: string; text: string }) => void;
  /** False when there is nothing firmer to try. */
  raise: () => boolean;
  /** For a server that refuses the setting. False when none was sent. */
  giveUp: () => boolean;
};

const levels = ["none", "tool-choice", "format"] as const;

/** Models that needed a format once will need it again, and finding that out costs two calls. */
const needFormat = new Set<string>();

export function startInsisting({ provider, baseUrl, model: name }: ModelConnection): Insistence {
  const who = `${baseUrl} ${name}`;
  let level: (typeof levels)[number] = needFormat.has(who) ? "format" : "none";
  let mayRaise = provider === "compatible";
  const wornOut = new Set<string>();
  return {
    heard({ toolName, text }) {
      if (text === correctionsForBuilder.repeat) wornOut.add(toolName);
    },
    on(model, all) {
      if (level === "none") return model;
      const tools = all.filter((tool) => !wornOut.has(tool.name));
      const setting =
        level === "format"
          ? ({ responseFormat: { type: "json", name: "tool_call", schema: oneCallOf(tools) } } as const)
          : ({ toolChoice: { type: "required" } } as const);
      // Set here, since with its own settings the SDK throws away the reply of a server that takes no notice.
      return wrapLanguageModel({
        model,
        middleware: { specificationVersion: "v3", transformParams: async ({ params }) => ({ ...params, ...setting }) },
      });
    },
    raise() {
      const next = levels[levels.indexOf(level) + 1];
      if (!mayRaise || !next) return false;
      level = next;
      if (level === "format") needFormat.add(who);
      return true;
    },
    giveUp() {
      if (level === "none") return false;
      [level, mayRaise] = ["none", false];
      needFormat.delete(who);
      return true;
    },
  };
}

function oneCallOf(tools: DescribedTool[]): object {
  const calls = tools.map(({ name, inputSchema }) => ({
    type: "object",
    properties: { name: { const: name }, arguments: inputSchema },
    required: ["name", "arguments"],
  }));
  // A grammar spells a bound out as that many rules. The toolbox checks the bounds anyway.
  const left = ["$schema", "maxLength", "maxItems", "maximum"];
  return JSON.parse(JSON.stringify({ anyOf: calls }, (key, value) => (left.includes(key) ? undefined : value)));
}
