import path from "node:path";
import type { Launch } from "./launch";
import { firstOf, type ProjectView } from "./project-view";

/** A development server needs no build, and so no network for the fonts that a build fetches. */
const scriptNames = ["dev", "start", "serve", "start:dev", "develop"];

const developmentServers = [
  ["next", /(^|[\s"'])next( dev\b|\s+-|\s*$)/],
  ["vite", /(^|[\s"'])vite( dev\b| serve\b|\s+-|\s*($|["'&]))/],
  [
    "bundler",
    /\b((astro|nux[ti]|remix|react-router|rsbuild) (vite:)?dev|(react-scripts|craco) start|(ng|webpack|vue-cli-service) serve|webpack-dev-server|gatsby develop|parcel (serve )?\S+\.html)\b/,
  ],
] as const;

const listens = /\.listen\(|\bserve\(\s*[{\w]/;
const usualEntries = ["src/main", "src/server", "src/index", "src/app", "server/index"];
const mostFilesFollowed = 40;

export async function findNodeLaunch(project: ProjectView): Promise<Launch | null> {
  if (!project.manifest) return null;
  // As in npm, a server.js needs no script.
  const scripts: Record<string, string> = { start: "node server.js", ...project.manifest.scripts };
  const names = scriptNames.filter((name) => scripts[name]);
  const manager = await managerOf(project);
  for (const name of names) {
    const kind = developmentServers.find(([, pattern]) => pattern.test(spelledOut(scripts, name)))?.[0];
    if (kind && (kind !== "vite" || (await hasVitePages(project)))) return { kind, command: `${manager} run ${name}` };
  }
  // Here `start` goes first: `dev` often adds a watcher, which would restart the server when it saves its data.
  for (const name of names.toSorted((a, b) => Number(b === "start") - Number(a === "start"))) {
    const script = spelledOut(scripts, name);
    const entry = await entryOf(project, script);
    if (!entry || !(await opensPort(project, entry))) continue;
    // The package manager would take longer to start than such a server does.
    const isPlain = manager !== "yarn" && /^node [\w./-]+$/.test(scripts[name] ?? "") && !scripts[`pre${name}`];
    return { kind: "node", command: isPlain ? script : `${manager} run ${name}` };
  }
  const builtFirst = scripts.build && /\b(dist|build|out)\/|\bnest start/.test(scripts.start ?? "");
  const source = builtFirst && (await firstOf(project, usualEntries.flatMap(spellings)));
  if (!source || !(await opensPort(project, source))) return null;
  return { kind: "node", command: `${manager} run build && ${manager} run start` };
}

/** A script, followed by the scripts that it calls. */
function spelledOut(scripts: Record<string, string>, name: string): string {
  const script = scripts[name] ?? "";
  const called = [...script.matchAll(/\b(?:p?npm|yarn)(?: run |[ :])([\w:-]+)/g)].map(([, each = ""]) => scripts[each]);
  return [script, ...called.filter(Boolean)].join(" & ");
}

async function managerOf({ manifest, has }: ProjectView): Promise<string> {
  // With nothing to install, pnpm or Yarn was never fetched.
  if (!manifest?.dependencies && !manifest?.devDependencies && !manifest?.workspaces) return "npm";
  const named = /^(npm|pnpm|yarn)@/.exec(manifest.packageManager)?.[1];
  if (named) return named;
  if ((await has("pnpm-lock.yaml")) || (await has("pnpm-workspace.yaml"))) return "pnpm";
  return (await has("yarn.lock")) && !(await has("package-lock.json")) ? "yarn" : "npm";
}

/** Libraries are built with Vite too. */
async function hasVitePages(project: ProjectView): Promise<boolean> {
  const pages = ["index.html", "src/index.html", "client/index.html", "src/app.html", "src/routes/__root.tsx"];
  return (await firstOf(project, pages)) !== undefined;
}

function entryOf(project: ProjectView, script: string): Promise<string | undefined> {
  const words = script.match(/\b(node|nodemon|tsx|ts-node(-dev)?|bun)\b.*/)?.[0].split(/[\s"']+/) ?? [];
  const main = String(project.manifest?.main ?? "index.js");
  const named = words.slice(1).filter((word) => /^[\w.]/.test(word));
  const files = words.length > 0 && named.length === 0 ? [main] : named.map((word) => (word === "." ? main : word));
  const own = files.filter((file) => !/(^|\/)(examples?|tests?|bench\w*|fixtures)\/|(^|\/)\.env/.test(file));
  return firstOf(project, own.flatMap(spellings));
}

/** Whether this file, or one of the project's that it imports, starts a server. */
async function opensPort(project: ProjectView, entry: string): Promise<boolean> {
  const files = new Set([entry]);
  for (const file of files) {
    const text = await project.read(file);
    if (listens.test(text)) return true;
    // A command-line tool may have a server among its many commands.
    if (project.manifest?.bin) return false;
    for (const [, target = ""] of text.matchAll(/(?:from|import|require)\s*\(?["'](\.[^"'\n]*)["']/g)) {
      if (files.size >= mostFilesFollowed) break;
      const found = await firstOf(project, spellings(path.join(path.dirname(file), target)));
      if (found) files.add(found);
    }
  }
  return false;
}

function spellings(file: string): string[] {
  const bare = file.replace(/\.js$/, "");
  return [file, ...[".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts"].map((ending) => bare + ending)];
}
