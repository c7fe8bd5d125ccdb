import { isBuiltin } from "node:module";
import type { Code } from "../../../analysis/code/code";
import type { SourceFile } from "../../../analysis/code/source-file";
import { inFolder, nameOf } from "../../../analysis/imports/folders";
import { linksOf, packageNameOf } from "../../../analysis/imports/imports";
import { isOwnSource, isTooling } from "../../../analysis/imports/own-source";
import { isLibrary, manifestOf, packagesOf } from "../../../analysis/imports/read-settings";
import type { ResolvedImport } from "../../../analysis/imports/types";

const serverPackages =
  /^(server-only|pg(-promise)?|postgres|mysql2?|mssql|oracledb|(better-)?sqlite3|mongo(db|ose)|(io)?redis|knex|sequelize|firebase-admin|@vercel\/(postgres|kv)|@neondatabase\/serverless|@planetscale\/database)$/;
/** Bundlers, or packages of the same name, stand in for these in a browser. */
const standIns =
  /^(assert|buffer|constants|crypto|events|path|process|punycode|querystring|stream|string_decoder|timers|url|util|zlib)$/;
const frontEnd =
  /^(react|preact|vue|svelte|solid-js|next|nuxt|astro|vite|@remix-run\/.*|@angular\/core|@sveltejs\/kit)$/;
const backEnd = /^(express|fastify|koa|hono|@nestjs\/core|@hapi\/hapi)$/;
const rendersOnServer = /^(next|nuxt|astro|@sveltejs\/kit|@remix-run\/.*|@react-router\/dev|@tanstack\/.*start)$/;

export async function isBrowserCode(code: Code, file: SourceFile): Promise<boolean> {
  const { path } = file;
  if (file.language === "python" || !isOwnSource(path)) return false;
  if (says(file, "use client")) return true;
  const [folder] = /^((apps|packages|src)\/|(apps|packages)\/[^/]+\/(src\/)?)?(client|public)\//.exec(path) ?? [];
  const isNamed = /\.client\.[cm]?[jt]sx?$/.test(path);
  if ((!folder && !isNamed) || isServerPath(path) || says(file, "use server")) return false;
  if (folder?.endsWith("public/")) return true;
  const manifest = await manifestOf(code, path);
  const uses = (kind: RegExp): boolean => packagesOf(manifest?.fields ?? {}).some((name) => kind.test(name));
  // "Client" also names code that calls another service from a server.
  if (manifest && isLibrary(manifest) && !uses(frontEnd)) return false;
  if (isNamed) return /x$/.test(path) || !(isAdapter(path) || (uses(backEnd) && !uses(frontEnd)));
  const isWholeApp = manifest?.folder === inFolder(folder ?? "") && uses(rendersOnServer);
  return (
    !isWholeApp &&
    !isTooling(path.replace(/src\/scripts\//, "")) &&
    !/^(server|build|vite-plugin.*)\./.test(nameOf(path))
  );
}

/** The imports that lead from this one to server code, or null. A plain helper in between is followed. */
export async function wayToServer(code: Code, first: ResolvedImport): Promise<ResolvedImport[] | null> {
  const ways = [[first]];
  const seen = new Set<string>();
  for (const way of ways) {
    const link = way.at(-1) ?? first;
    if (link.when === "types") continue;
    if (link.to === null && isServerPackage(link)) return way;
    const target = link.to === null || seen.has(link.to) ? null : await code.file(link.to);
    if (target?.language !== "script" || isCalledRemotely(target)) continue;
    seen.add(target.path);
    if (isServerPath(target.path)) return way;
    // Browser code answers for its own imports, and a bundler drops what an index passes on unused.
    if (way.length > 3 || says(target, "use client")) continue;
    const onward = (await linksOf(code, target.path)).filter(({ when, passesOn }) => when === "load" && !passesOn);
    ways.push(...onward.map((next) => [...way, next]));
  }
  return null;
}

function isServerPackage({ specifier, names }: ResolvedImport): boolean {
  if (isBuiltin(specifier)) return !standIns.test(packageNameOf(specifier));
  // Its lists of values are made for browsers too.
  if (specifier === "@prisma/client") return names.includes("PrismaClient");
  return specifier === "next/headers" || serverPackages.test(packageNameOf(specifier));
}

function isServerPath(file: string): boolean {
  return /^(?!(.*\/)?(components|pages|views)\/)(.*\/)?\.?server\/|\.server\.[cm]?[jt]sx?$/.test(file);
}

function isAdapter(file: string): boolean {
  return /^(db|database|prisma|redis|mongo\w*|pg|postgres|mysql|s3|smtp)\./.test(nameOf(file));
}

/** The framework puts a request in place of the code. */
function isCalledRemotely(file: SourceFile): boolean {
  return says(file, "use server") || /\bcreateServerFn\(/.test(file.text) || /\.remote\.[jt]s$/.test(file.path);
}

function says(file: SourceFile, directive: string): boolean {
  if (!file.text.includes(directive)) return false;
  for (const statement of file.tree().children()) {
    if (statement.kind() === "comment" || statement.kind() === "hash_bang_line") continue;
    const text = statement.kind() === "expression_statement" ? statement.child(0) : null;
    if (text?.kind() !== "string") return false;
    if (text.text().slice(1, -1) === directive) return true;
  }
  return false;
}
