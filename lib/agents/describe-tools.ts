import { z } from "zod";
import type { Toolbox } from "./tools/toolbox";

export type DescribedTool = { name: string; description: string; inputSchema: { type: "object" } };

/** Schemas only describe: the toolbox checks the arguments, so that every builder gets the same corrections. */
export function describeTools({ tools }: Pick<Toolbox, "tools">): DescribedTool[] {
  return tools.map(({ name, description, input }) => ({
    name,
    description,
    inputSchema: { ...z.toJSONSchema(input, { io: "input", target: "draft-7" }), type: "object" },
  }));
}
