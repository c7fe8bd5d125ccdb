import path from "node:path";
import { readManifest } from "../../../checkout/stacks/node/manifest";
import type { ProjectFiles } from "../../../checkout/stacks/project-files";
import { whyNotSetting } from "./vet-settings";

const managers = /^(npm|pnpm|yarn|bun)$/;
const interpreters = /^(node|tsx|ts-node|nodemon|bun|python[\d.]*|ruby|php|sh|bash)$/;
const harmlessFlag =
  /^(-u|-B|watch|run|--(watch|transpile-only|no-warnings|enable-source-maps|experimental-(?!loader)[\w-]+|env-file(-if-exists)?=.*))$/;
const pythonServers = /^(uvicorn|gunicorn|hypercorn|daphne|granian|waitress(-serve)?)$/;
const runsFile = /^(streamlit|fastapi|chainlit|gradio|panel|shiny)$/;
/** Each builds and serves the folder that it is run in. */
const frameworks =
  /^(flask|vite|next|nuxt|nuxi|astro|remix|react-router|react-scripts|craco|ng|nest|vue-cli-service|webpack|webpack-dev-server|parcel|gatsby|eleventy|expo|tsc)$/;
const fileServers = /^(http\.server|serve|http-server|live-server|sirv)$/;
const needsBuilding = /\.(tsx?|jsx|vue|svelte)["']|\{%|\{\{|<%|<\?php|%PUBLIC_URL%/;

/**
 * Why a start command might serve something other than the app, or null. Only what plainly runs the app's own scripts,
 * files or framework passes. `files` are seen from its folder.
 */
export async function whyNotStart(
  command: string,
  files: ProjectFiles,
  hasServerCode: boolean,
): Promise<string | null> {
  const plain = command.replace(/\$PORT\b|\$\{PORT\}/g, "0").replaceAll("&&", "\0");
  if (/[;|&<>`$\\{}*\n]/.test(plain))
    return "A start command is plain words, with at most && and $PORT: no pipes, redirections or other variables.";
  const scripts = readManifest(await files.read("package.json"))?.scripts ?? {};
  for (const [index, segment] of plain.split("\0").entries()) {
    const words = (segment.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/["']/g, ""));
    for (let set = /^(\w+)=(.*)/.exec(words[0] ?? ""); set; set = /^(\w+)=(.*)/.exec(words[0] ?? "")) {
      const refusal = whyNotSetting(set[1] ?? "", set[2] ?? "");
      if (refusal) return refusal;
      words.shift();
    }
    const call = /^npx$/.test(words[0] ?? "") ? words.slice(1) : words;
    const [program = "", ...args] = /^python/.test(call[0] ?? "") && call[1] === "-m" ? call.slice(2) : call;
    if (fileServers.test(program)) {
      if (!hasServerCode && (await servesFinishedPages(args, files))) continue;
      return "A file server would show this app's source, and not the app. Start it as its maker does.";
    }
    if (!runsTheApp(program, args, { files, scripts, mayBeBuilt: index > 0 }))
      return `\`${segment.trim().slice(0, 80)}\` does not plainly run the app. Name a script of the package.json in that folder, a file or module of the app, or its framework's own command. Use "folder" in place of cd. Code in the command itself is never run.`;
  }
  return null;
}

type Place = { files: ProjectFiles; scripts: Record<string, string>; mayBeBuilt: boolean };

function runsTheApp(program: string, args: string[], { files, scripts, mayBeBuilt }: Place): boolean {
  const isFile = (word = ""): boolean => {
    const file = path.posix.normalize(word);
    return (
      files.has(file) || files.has(`${file}.js`) || (mayBeBuilt && /^(dist|build|out|\.output|\.next)\//.test(file))
    );
  };
  const isModule = (word: string): boolean => {
    const stem = `/${word.split(":")[0]?.replaceAll(".", "/")}`;
    return files.paths.some(
      (file) => /\.py$/.test(file) && `/${file.replace(/(\/__(init|main)__)?\.py$/, "")}`.endsWith(stem),
    );
  };
  const [script = "", next = "--"] = args[0] === "run" ? args.slice(1) : args;
  // npm takes what comes before "--" for itself, such as another folder or shell.
  if (managers.test(program) && Object.hasOwn(scripts, script)) return program !== "npm" || next === "--";
  if (program === "php" && args[0] === "-S") return files.paths.some((file) => file.endsWith("index.php"));
  if (interpreters.test(program)) return isFile(args.find((word) => !harmlessFlag.test(word)));
  if (pythonServers.test(program)) return args.some(isModule);
  if (runsFile.test(program)) return args.some(isFile);
  return frameworks.test(program) || (program.includes("/") ? isFile(program) : isModule(program));
}

async function servesFinishedPages(args: string[], files: ProjectFiles): Promise<boolean> {
  const named = args
    .map((word) => word.replace(/^--\w+=/, ""))
    .filter((word) => !/^(-|[\d.]{2,}$|\d|localhost)/.test(word));
  const page = path.posix.join(named[0] ?? "", "index.html");
  return named.length < 2 && files.has(page) && !needsBuilding.test(await files.read(page));
}
