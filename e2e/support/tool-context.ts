import { z } from "zod";
import { editingTools } from "../../lib/agents/tools/editing-tools";
import { readingTools } from "../../lib/agents/tools/reading-tools";
import { createToolbox } from "../../lib/agents/tools/toolbox";
import { filesOnDisk } from "../../lib/checkout/files/files-on-disk";
import { createWorld } from "./world";

/** An implementer's file tools, at work in a folder that holds `files`. */
export async function toolsIn(files) {
  const world = await createWorld({ files });
  const where = {
    projectId: null,
    goalId: null,
    actor: "implementer",
    task: 1,
    filesNeededLater: [],
    turn: { waiting: false },
    checkout: { folder: world.folder, files: filesOnDisk(world.folder) },
    whyReadOnly: async () => null,
  };
  return {
    world,
    toolbox: createToolbox(where, [...readingTools, ...editingTools], { input: z.object({ summary: z.string() }) }),
  };
}
