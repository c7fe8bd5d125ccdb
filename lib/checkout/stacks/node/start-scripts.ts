import type { ProjectFiles } from "../project-files";
import { handsOver, spelledOut } from "./fan-out";

/** `command` runs it, `own` is what it says, and `text` is that with the scripts that it calls. */
export type StartScript = { name: string; command: string; own: string; text: string; isOneOfSeveral: boolean };

const likeliest = ["dev", "start", "serve", "start:dev", "develop"];
const forOneHalf =
  /^((dev|start)[:-])?(server|backend|api|client|frontend|web)([:-](dev|start))?$|^(dev|start):(all|full)$/;
const startsSomething =
  /\b(vite|next|react-scripts|astro|nuxt|ng|webpack|node|nodemon|tsx|ts-node|nest|python3?|uvicorn|flask|gunicorn)\b/;

/** A folder's own ways to start something. A script that starts several things is taken apart. */
export function startScripts(
  files: ProjectFiles,
  scripts: Record<string, string>,
  runner: string,
  replit: string[],
): StartScript[] {
  const byReplit = replit.flatMap((line) => /^(?:p?npm|yarn|bun)(?: run)? ([\w:-]+)$/.exec(line)?.[1] ?? []);
  const names = [
    ...new Set([
      ...byReplit.slice(0, 1),
      ...likeliest,
      ...Object.keys(scripts).filter((name) => forOneHalf.test(name)),
    ]),
  ];
  const scriptOf = (line: string, isOneOfSeveral = false): StartScript => {
    const name = /^(?:p?npm|yarn|bun)(?: run |[ :])([\w:-]+)$/.exec(line)?.[1] ?? "";
    const own = scripts[name];
    if (own === undefined) return { name, command: line, own: line, text: spelledOut(scripts, line), isOneOfSeveral };
    const command = `${runner} run ${name}`;
    const before = scripts[`pre${name}`] ? `${runner} run pre${name} && ` : "";
    return { name, command, own: before + own, text: spelledOut(scripts, own), isOneOfSeveral };
  };
  const whole = [...names.filter((name) => scripts[name]).map((name) => `npm run ${name}`), ...replit];
  return whole
    .map((line) => scriptOf(line))
    .flatMap((script) => {
      const pieces = piecesOf(script.own, Object.keys(scripts)).map((piece) => scriptOf(piece, true));
      const starting = pieces.filter(({ text }) => startsSomething.test(text) || handsOver(files, text));
      if (starting.length > 1) return pieces;
      return [{ ...script, text: [script.text, ...pieces.map(({ text }) => text)].join(" & ") }];
    })
    .filter(({ text }) => !handsOver(files, text));
}

/** The commands that a script runs side by side. */
function piecesOf(script: string, names: string[]): string[] {
  const [, program, rest = ""] = /\b(concurrently|run-p|npm-run-all)\b(.*)/.exec(script) ?? [];
  if (!program) return / & /.test(script) ? script.split(" & ").map((piece) => piece.trim()) : [];
  const words = [...rest.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c ?? "");
  return words.flatMap((word) => {
    const name = program === "concurrently" ? /^(?:p?npm|yarn|bun):(.+)/.exec(word)?.[1] : word;
    if (name === undefined) return word.includes(" ") || startsSomething.exec(word)?.[0] === word ? [word] : [];
    const matching = names.filter((each) => (name.endsWith("*") ? each.startsWith(name.slice(0, -1)) : each === name));
    return matching.map((each) => `npm run ${each}`);
  });
}

/** The command for a server. A watcher would restart a server when it saves its data, and would hide a crash by waiting for a change. */
export function plainCommand({ command, own }: StartScript): string {
  const plain = own
    .replace(/\btsx watch( --(clear-screen=\w+|(ignore|include|exclude)[ =]\S+))*/, "tsx")
    .replace(/\b((?:node|tsx|bun|nest start)\b[^&|;]*?) --(watch|hot)(?=\s|$)/, "$1")
    .replace(/\bnodemon( [\w./-]+\.[cm]?js)$/, "node$1")
    .replace(/\bnodemon( [\w./-]+\.ts)$/, "ts-node$1")
    .replace(/\bnodemon --exec ["']?((?:tsx|ts-node|node)\b[^"']*)["']?/, "$1")
    // Node stops when this file is absent, and it is seldom committed.
    .replace(/--env-file[ =]([\w./-]+)/g, "$$(test -f $1 && echo --env-file=$1)");
  // The package manager would take longer to start than a plain server does.
  return plain !== own || (/^node [\w./-]+$/.test(own) && !command.startsWith("yarn")) ? plain : command;
}
