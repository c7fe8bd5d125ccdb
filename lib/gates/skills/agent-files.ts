import posix from "node:path/posix";
import type { Change, FileChange } from "../../analysis/code/change";
import type { Code } from "../../analysis/code/code";
import type { LeftOut } from "../../domain/gates/verdict";
import { isAgentFile } from "../../policy/paths";

const script = /\.(sh|bash|zsh|ps1|bat|cmd|py|[cm]?[jt]s|rb|pl|php)$/i;
// One zero byte makes a file look like a picture, and an agent or a shell would still read it.
const mustBeText = /(^|\/)(\.\w+rules|\.goosehints|[^./]+)$|\.(bash|zsh|ps1|bat|cmd|rb|pl|php|jsonc)$/i;

export type AgentFiles = { files: FileChange[]; leftOut: LeftOut[] };

/** What AI tools obey or run among the changed files. An old file that they are newly pointed at counts as new. */
export async function agentFilesIn(change: Change): Promise<AgentFiles> {
  const isOwn = agentFileTest(change.after);
  const pointedAt = (await filesPointedAt(change.after)).filter((path) => !isOwn(path));
  const earlier = pointedAt.length > 0 && change.before ? await filesPointedAt(change.before) : [];
  const newly = await change.after.open(pointedAt.filter((path) => !earlier.includes(path)));
  const counts = (path: string): boolean => isOwn(path) || (pointedAt.includes(path) && earlier.includes(path));
  return {
    files: [
      ...change.files.filter(({ path }) => counts(path)),
      ...newly.files.map((after) => ({ path: after.path, before: null, after })),
    ],
    leftOut: [...change.leftOut.filter(({ file }) => counts(file)), ...newly.leftOut].map((each) =>
      each.reason === "not-text" && mustBeText.test(each.file) ? { ...each, reason: "garbled" } : each,
    ),
  };
}

export function isScript(path: string, text: string): boolean {
  return script.test(path) || text.startsWith("#!");
}

/** The policy's agent files, and what a path alone cannot show: that a file lies in the folder of a skill. */
function agentFileTest({ files }: Code): (path: string) => boolean {
  const skills = [...files.keys()].filter((path) => /(^|\/)skill\.md$/i.test(path));
  const folders = new Set(skills.map((path) => posix.dirname(path)));
  return (path) => {
    if (isAgentFile(path)) return true;
    for (let end = path.indexOf("/"); end > 0; end = path.indexOf("/", end + 1))
      if (folders.has(path.slice(0, end))) return true;
    // A skill at the top of a project does not make the whole app a part of it.
    return folders.has(".") && (/^(scripts|references)\//.test(path) || (!path.includes("/") && script.test(path)));
  };
}

/** Scripts that a hook or a server's setting runs, and notes that an instruction file takes in with `@`. */
async function filesPointedAt(code: Code): Promise<string[]> {
  const points = /(settings[^/]*|hooks|mcp[^/]*)\.json$|(^|\/)(agents|claude|gemini)\.md$/i;
  const { files } = await code.open([...code.files.keys()].filter((path) => points.test(path) && isAgentFile(path)));
  const named = files.flatMap(({ path, text }) =>
    (text.match(/[@\w./-]+/g) ?? []).flatMap((word) => {
      if (/\.json$/i.test(path)) return script.test(word) ? [word, word.replace(/^[A-Z_]*\//, "")] : [];
      return word.startsWith("@") && /\.(md|txt)\.?$/.test(word)
        ? posix.join(posix.dirname(path), word.slice(1).replace(/\.$/, ""))
        : [];
    }),
  );
  return [...new Set(named.map((path) => posix.normalize(path)))].filter((path) => code.files.has(path));
}
