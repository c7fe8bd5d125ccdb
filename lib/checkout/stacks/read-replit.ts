import { parse } from "smol-toml";
import { z } from "zod";
import { type ProjectFiles, shellWord } from "./project-files";

const command = z.union([z.string(), z.array(z.string()).transform(asLine)]).catch("");
const tasks = z.array(z.object({ task: z.string(), args: z.string().catch("") })).catch([]);
const replitSchema = z.object({
  run: command,
  workflows: z.object({ workflow: z.array(z.object({ tasks })) }).catch({ workflow: [] }),
  deployment: z.object({ run: command }).catch({ run: "" }),
});

/** What Replit runs for this folder: its Run button first, the live site last. */
export async function replitCommands({ read }: ProjectFiles): Promise<string[]> {
  try {
    const { run, workflows, deployment } = replitSchema.parse(parse(await read(".replit")));
    const steps = workflows.workflow.flatMap((each) => each.tasks).filter(({ task }) => task === "shell.exec");
    return [...steps.map(({ args }) => args), run, deployment.run].filter((line) => line && !line.includes("\n"));
  } catch {
    return [];
  }
}

function asLine(words: string[]): string {
  return words[1] === "-c" ? (words[2] ?? "") : words.map(shellWord).join(" ");
}
