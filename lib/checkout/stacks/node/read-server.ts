import path from "node:path";
import { portInCode } from "../ports/named-port";
import type { ProjectFiles } from "../project-files";
import type { NodePlace } from "../stack";

export type ServerCode = {
  servesPages: boolean;
  /** It runs Vite or Next.js itself, as Replit's apps do. */
  embedsSite: boolean;
  usualPort: number;
  /** Its code takes no notice of `PORT`. */
  fixedPort: number | null;
};

const listens = /\.listen\(|\bserve\(\s*[{\w]/;
const embedsSite = /\bmiddlewareMode\b|\bgetRequestHandler\(|\bViteExpress\b/;
const sendsPages = /text\/html|\.html?["'`]|\.render\(|view engine|\.html\(|<(!doctype|html|h1)\b/i;
const sendsFolder = /\.static\(|\bserveStatic\b|\buseStaticAssets\b|\bServeStaticModule\b|@fastify\/static|\bsirv\(/;
const sendsData = /\.json\(|application\/json|JSON\.stringify|NestFactory|\b(fastify|graphql|trpc)\b/i;
const ownFrontPage = /^(src\/)?(public|static|views|www)\/index\.(html|ejs|pug|hbs)$/;
const mostFilesFollowed = 60;

/** The file that a command runs. */
export function entryOf({ files, manifest }: NodePlace, command: string): string | undefined {
  const words = command.match(/\b(node|nodemon|tsx|ts-node(-dev)?|bun)\b.*/)?.[0].split(/[\s"']+/) ?? [];
  const main = manifest.main ?? "index.js";
  const named = words.slice(1).filter((word) => /^[\w.]/.test(word));
  const given = words.length > 0 && named.length === 0 ? [main] : named.map((word) => (word === "." ? main : word));
  const folder = /\bcd ([\w./-]+) *&&/.exec(command)?.[1] ?? "";
  return given
    .filter((file) => !/(^|\/)(examples?|tests?|bench\w*|fixtures)\/|(^|\/)\.env|\.json$/.test(file))
    .flatMap((file) => spellings(path.posix.join(folder, file)))
    .findLast((file, _, all) => files.has(file) && (/&&/.test(command) || file === all.find(files.has)));
}

/** Null unless this file, or one of the project's that it imports, starts a server. */
export async function readServer(files: ProjectFiles, entry?: string, isTool = false): Promise<ServerCode | null> {
  const followed = new Set(entry ? [entry] : []);
  const texts: string[] = [];
  for (const file of followed) {
    const text = await files.read(file);
    texts.push(text);
    // A command-line tool may have a server among its many commands.
    if (isTool) break;
    for (const [, target = ""] of text.matchAll(/(?:from|import|require)\s*\(?["'](\.[^"'\n]*)["']/g)) {
      const found = spellings(path.posix.join(path.posix.dirname(file), target)).find(files.has);
      if (found && followed.size < mostFilesFollowed) followed.add(found);
    }
  }
  const listening = texts.find((text) => listens.test(text));
  if (!listening) return null;
  const code = texts.join("\n");
  const port = portInCode(listening);
  const hasPageFiles = files.paths.some((file) => /\.(html?|ejs|pug|hbs|handlebars|njk)$/.test(file));
  // Markup far from where it listens is more often an email than a page.
  const showsPages = hasPageFiles
    ? sendsPages.test(code) || sendsFolder.test(code)
    : sendsPages.test(listening) || code.includes("text/html");
  return {
    servesPages:
      embedsSite.test(code) ||
      showsPages ||
      files.paths.some((file) => ownFrontPage.test(file)) ||
      !sendsData.test(code),
    embedsSite: embedsSite.test(code),
    usualPort: port ?? 3000,
    fixedPort: /\benv\b.{0,3}\bPORT\b|["']PORT["']|\bPORT\b.*\} *= *process/.test(code) ? null : port,
  };
}

export function spellings(file: string): string[] {
  const bare = file.replace(/\.js$/, "");
  return [file, ...[".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts"].map((ending) => bare + ending)];
}
