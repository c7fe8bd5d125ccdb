import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import path from "node:path";
import { limits } from "../domain/goals/limits";
import type { ChangedFile } from "../domain/goals/proposal";
import { foldData } from "../domain/secrets/embedded-data";
import { withPrivateFolder } from "../sandbox/with-private-folder";
import { git, gitList, readFileAt } from "./git";
import { shortenPatch } from "./shorten-patch";

// Git then takes a file that is too large to check for one that is not text, and prints none of it.
const compare = ["-c", `core.bigFileThreshold=${limits.packageListBytes}`, "diff-tree", "-r", "--no-renames"];
const changeNames: Record<string, ChangedFile["change"]> = { A: "added", D: "removed" };

/** `from` and `to` are commits or trees. */
export async function changedFiles(folder: string, from: string, to: string): Promise<ChangedFile[]> {
  // Two raw entries for each file (its status, its name), and then one line of counts for each.
  const entries = await gitList(folder, [...compare, "-z", "--raw", "--numstat", from, to]);
  const counts = entries.slice((entries.length / 3) * 2);
  return counts.map((line, index) => {
    const [added, removed, ...name] = line.split("\t");
    return {
      path: name.join("\t"),
      change: changeNames[entries[index * 2]?.at(-1) ?? ""] ?? "changed",
      // A binary file has "-" for both.
      linesAdded: Number(added) || 0,
      linesRemoved: Number(removed) || 0,
    };
  });
}

/** The same for the same edits wherever in their files they fall, so an approval survives the app moving on. */
export async function patchFingerprint(folder: string, from: string, to: string): Promise<string> {
  return withPrivateFolder(async (scratch) => {
    // By way of a file, since a patch can be of any size.
    const patch = path.join(scratch, "patch");
    await git(folder, [...compare, "--patch", "--unified=0", "--full-index", `--output=${patch}`, from, to]);
    const hash = createHash("sha256");
    let [rest, previous] = ["", ""];
    for await (const chunk of createReadStream(patch, { encoding: "latin1", highWaterMark: 1 << 20 })) {
      const lines = `${rest}${chunk}`.split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) {
        // For a file that is not text, the ids on the line before stand for its content.
        if (line.startsWith("Binary files ")) hash.update(previous);
        if (!line.startsWith("@@") && !line.startsWith("index ")) hash.update(`${line}\n`, "latin1");
        previous = line;
      }
    }
    return hash.digest("hex");
  });
}

/** The lines that one file gains. */
export async function addedLines(folder: string, from: string, to: string, file: string): Promise<string[]> {
  const patch = await git(folder, [...compare, "--patch", "--unified=0", from, to, "--", file]);
  const hunks = patch.includes("\n@@") ? patch.slice(patch.indexOf("\n@@")).split("\n") : [];
  return hunks.filter((line) => line.startsWith("+")).map((line) => foldData(line.slice(1)).text);
}

/** The file as `to` has it, plus the lines that were cut out of it with nothing put in their place. */
export async function withCutLinesBack(folder: string, from: string, to: string, file: string): Promise<string> {
  const patch = await git(folder, [...compare, "--patch", "--unified=0", from, to, "--", file]);
  const lines = ((await readFileAt(folder, to, file)) ?? "").split("\n");
  for (const [, after, cut = ""] of [...patch.matchAll(/^@@ \S+ \+(\d+),0 @@[^\n]*\n((?:-[^\n]*\n)+)/gm)].reverse())
    lines.splice(Number(after), 0, cut.replace(/^-/gm, "").slice(0, -1));
  return lines.join("\n");
}

/** One file's change as a person would read it, with the lines around it. */
export async function filePatch(folder: string, from: string, to: string, file: string): Promise<string> {
  return shortenPatch(await git(folder, [...compare, "--patch", "--unified=15", from, to, "--", file]));
}
