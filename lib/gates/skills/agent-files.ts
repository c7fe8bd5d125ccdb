import posix from "node:path/posix";
import type { Change } from "../../evidence/code/change";
import { isAgentFile } from "../../policy/paths";

const script = /\.(sh|bash|zsh|ps1|bat|cmd|py|[cm]?[jt]s|rb|pl|php)$/i;

export function isScript(path: string, text: string): boolean {
  return script.test(path) || text.startsWith("#!");
}

/** The policy's agent files, and what a path alone cannot show: that a file lies in the folder of a skill. */
export function agentFileTest({ after }: Change): (path: string) => boolean {
  const skills = [...after.files.keys()].filter((path) => /(^|\/)skill\.md$/i.test(path));
  const folders = new Set(skills.map((path) => posix.dirname(path)));
  return (path) => {
    if (isAgentFile(path)) return true;
    for (let end = path.indexOf("/"); end > 0; end = path.indexOf("/", end + 1))
      if (folders.has(path.slice(0, end))) return true;
    // A skill at the top of a project does not make the whole app a part of it.
    return folders.has(".") && (/^(scripts|references)\//.test(path) || (!path.includes("/") && script.test(path)));
  };
}
