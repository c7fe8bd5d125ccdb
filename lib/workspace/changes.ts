import { createHash } from "node:crypto";
import type { ChangedFile } from "../model/proposal";
import { git, gitList } from "./git";

const compare = ["diff-tree", "-r", "--no-renames"];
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
  const patch = await git(folder, [...compare, "--patch", "--unified=0", "--binary", from, to]);
  const edits = patch.split("\n").filter((line) => !line.startsWith("@@") && !line.startsWith("index "));
  return createHash("sha256").update(edits.join("\n")).digest("hex");
}

/** The lines that one file gains. */
export async function addedLines(folder: string, from: string, to: string, file: string): Promise<string[]> {
  const patch = await git(folder, [...compare, "--patch", "--unified=0", from, to, "--", file]);
  const hunks = patch.includes("\n@@") ? patch.slice(patch.indexOf("\n@@")).split("\n") : [];
  return hunks.filter((line) => line.startsWith("+")).map((line) => line.slice(1));
}
