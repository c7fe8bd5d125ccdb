import { readStep } from "./read-steps";
import { splitSteps } from "./split-steps";

/** The names of the owner's files that these steps upload, each once, as the steps spell them. */
export function filesNamedIn(lines: string[]): string[] {
  const names = splitSteps(lines)
    .map(readStep)
    .flatMap((read) => (read.ok && read.step.verb === "upload" && "name" in read.step.file ? read.step.file.name : []));
  return [...new Set(names)];
}
