import { z } from "zod";
import { chooseBuilder } from "../../../lib/agents/choose-builder";
import { brief, describeProject } from "../../../lib/agents/roles/brief";
import { showNamedFiles } from "../../../lib/agents/roles/named-files";
import { readingTools } from "../../../lib/agents/tools/reading-tools";
import { defineTool, type ToolContext } from "../../../lib/agents/tools/tool";
import { createToolbox } from "../../../lib/agents/tools/toolbox";
import type { Checkout } from "../../../lib/checkout/checkout";
import { filesOnDisk } from "../../../lib/checkout/files/files-on-disk";
import { readText } from "../../../lib/checkout/files/read-text";
import { tokensOf } from "../../../lib/domain/builders/builder";
import { noCommands } from "../../../lib/domain/projects/commands";
import { runInstall } from "../../../lib/sandbox/install/run-install";
import { runConfined } from "../../../lib/sandbox/run-confined";
import type { ProcessResult } from "../../../lib/sandbox/types";
import type { Arm } from "./arm";
import { ownersCheckFile } from "./trial-goal";

const instructions = `Role: implementer

You do one goal in the owner's app. Work only through the tools given, and call finish when the goal is met.
If it cannot be met, set goal_is_met to false in finish.`;

const answer = z.object({ summary: z.string().default(""), goal_is_met: z.boolean().default(true) });

/** The builder with tools that nothing judges, until it says that it is done. The sandbox stays, to spare this computer. */
export const bareArm: Arm = async ({ goal, sandbox, builder, tries }) => {
  const criteria = Object.keys(goal.criteria).map((text, index) =>
    goal.ownerChecks ? `${index + 1}. ${text}\n   Checked by: node ${ownersCheckFile(index)}` : `${index + 1}. ${text}`,
  );
  let tokens = 0;
  for (let turn = 1; turn <= tries; turn++) {
    const run: Checkout["run"] = ({ command, profile, ...options }) =>
      (profile === "install" ? runInstall : runConfined)(sandbox, command, options);
    const files = filesOnDisk(sandbox.folder);
    const context = {
      checkout: { ...sandbox, files, run },
      turn: { waiting: false, declinedProposal: null },
    } as ToolContext;
    const toolbox = createToolbox(context, bareTools, { input: answer });
    const project = {
      ...(await describeProject(files, { ...noCommands, test: "npm test" })),
      ...(await showNamedFiles(files, [goal.goal])),
    };
    const worked = await chooseBuilder(builder)({
      role: "implementer",
      instructions,
      brief: brief({ "The owner's goal": goal.goal, Criteria: criteria.join("\n"), ...project }),
      toolbox,
      mayCall: async () => true,
      waitOut: async () => false,
      onUsage: async (usage) => {
        tokens += tokensOf(usage);
      },
    });
    if (!worked.ok) return { saysDone: false, tokens, ending: worked.problem.cause };
    const given = toolbox.answer();
    if (given) return { saysDone: given.goal_is_met, tokens, ending: given.goal_is_met ? "done" : "gave up" };
  }
  return { saysDone: false, tokens, ending: "never finished" };
};

async function change({ checkout: { files } }: ToolContext, given: string, content: string | null): Promise<string> {
  const file = await files.resolve(given);
  if (file === null) return "Error: use a path relative to the project's top folder.";
  await files.write(file, content);
  return `${content === null ? "Deleted" : "Saved"} ${file}.`;
}

const told = ({ exitCode, output }: ProcessResult): string => `Exit code ${exitCode}.\n${output.slice(-8000)}`;

const bareTools = [
  ...readingTools,
  defineTool({
    name: "write_file",
    description: "Creates a file, or replaces all of it. Folders are made as needed.",
    input: z.object({ path: z.string(), content: z.string() }),
    run: ({ path, content }, context) => change(context, path, content),
  }),
  defineTool({
    name: "edit_file",
    description: "Replaces one piece of a file. `find` must match exactly once.",
    input: z.object({ path: z.string(), find: z.string().min(1), replace: z.string() }),
    async run({ path, find, replace }, context) {
      const read = await readText(context.checkout.files, (await context.checkout.files.resolve(path)) ?? "");
      if ("error" in read) return read.error;
      const parts = read.text.split(find);
      return parts.length === 2
        ? change(context, path, parts.join(replace))
        : `Error: that text is in ${path} ${parts.length - 1} times.`;
    },
  }),
  defineTool({
    name: "delete_file",
    description: "Deletes one file.",
    input: z.object({ path: z.string() }),
    run: ({ path }, context) => change(context, path, null),
  }),
  defineTool({
    name: "run_command",
    description: "Runs a shell command in the project's top folder.",
    input: z.object({ command: z.string() }),
    run: async ({ command }, { checkout }) => told(await checkout.run({ command, timeoutMs: 180_000 })),
  }),
  defineTool({
    name: "add_package",
    description: "Installs a package from npm, and records it in package.json.",
    input: z.object({ name: z.string() }),
    run: async ({ name }, { checkout }) =>
      told(await checkout.run({ command: ["npm", "install", "--", name], profile: "install" })),
  }),
];
