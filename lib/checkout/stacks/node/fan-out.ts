import path from "node:path";
import type { ProjectFiles } from "../project-files";

const overWorkspaces =
  /\b(turbo (?!--)|lerna |nx (run|affected|serve|dev|build|test|lint))|\byarn workspaces?\b|\b(p?npm|bun)\b[^&|;"]* (--workspaces?|-ws?|--filter|-F|-r|--recursive)(?=[\s=]|$)/;
const intoFolder = /(?:\bcd|--prefix|--cwd|--dir|\bpnpm -C)[ =]+["']?([\w./-]+)/g;

/** A script, followed by the scripts that it calls. */
export function spelledOut(scripts: Record<string, string>, script: string, callers: string[] = []): string {
  const names = [...script.matchAll(/\b(?:p?npm|yarn|bun)(?: run |[ :])([\w:-]+)/g)].map(([, name = ""]) => name);
  const called = names.filter((name) => Object.hasOwn(scripts, name) && !callers.includes(name));
  return [script, ...called.map((name) => spelledOut(scripts, scripts[name] ?? "", [...callers, ...called]))].join(
    " & ",
  );
}

/** Whether a command only hands over to other parts, which are started and checked by themselves. */
export function handsOver(files: ProjectFiles, command: string): boolean {
  const folders = [...command.matchAll(intoFolder)].map(([, folder = ""]) => path.posix.normalize(folder));
  return (
    overWorkspaces.test(command) || folders.some((each) => !each.startsWith(".") && files.has(`${each}/package.json`))
  );
}
