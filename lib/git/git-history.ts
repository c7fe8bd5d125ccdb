import { addedLines, changedFiles, filePatch, patchFingerprint, withCutLinesBack } from "./changes";
import { gitList, readFileAt, tryGit } from "./git";
import type { History } from "./types";
import { gitVersion } from "./version";

export function gitHistory(folder: string): History {
  return {
    version: (version) => gitVersion(folder, version),
    listAt: (version) => gitList(folder, ["ls-tree", "-rz", "--name-only", version]),
    readAt: (version, file) => readFileAt(folder, version, file),
    async filesHolding(version, text) {
      const { stdout } = await tryGit(folder, ["grep", "-lzI", "--fixed-strings", "-e", text, version]);
      const matches = stdout.split("\0").filter(Boolean);
      return matches.map((match) => match.slice(`${version}:`.length));
    },
    changedFiles: (from, to) => changedFiles(folder, from, to),
    patchFingerprint: (from, to) => patchFingerprint(folder, from, to),
    addedLines: (from, to, file) => addedLines(folder, from, to, file),
    filePatch: (from, to, file) => filePatch(folder, from, to, file),
    withCutLinesBack: (from, to, file) => withCutLinesBack(folder, from, to, file),
  };
}
