import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { lookup } from "mrmime";
import { isWithin } from "../../sandbox/is-within";
import type { Outward } from "../front/relay";
import { contentTypeOf } from "./content-type";
import type { RunningApp } from "./running-app";

type Site = { folder: string; root: string; frontPage: string };

/** A plain website. This runs outside the sandbox, so it shows no hidden file and follows no link out of the folder. */
export function serveFiles(site: Site): Exclude<RunningApp["pages"], number> {
  return (request, response, outward) => answer(site, request, response, outward);
}

async function answer(
  site: Site,
  { method, url = "/" }: IncomingMessage,
  response: ServerResponse,
  outward: Outward,
): Promise<void> {
  if (method !== "GET" && method !== "HEAD") return void response.writeHead(405, { allow: "GET, HEAD" }).end();
  const { pathname, search } = new URL(`http://site${url}`);
  const name = decoded(pathname);
  const index = name === "/" ? site.frontPage : "index.html";
  const found = await findFile(site, name.endsWith("/") ? [name + index] : [name, `${name}.html`]);
  if (found) return send(response, 200, found, outward);
  if (await findFile(site, [`${name}/index.html`])) {
    return void response.writeHead(302, { location: `${pathname.replace(/^\/+/, "/")}/${search}` }).end();
  }
  // Browsers ask for this unbidden, so its absence is no fault of the site's.
  if (name === "/favicon.ico") return void response.writeHead(204).end();
  const ownNotice = await findFile(site, ["404.html"]);
  if (ownNotice) return send(response, 404, ownNotice, outward);
  response.writeHead(404, { "content-type": "text/plain" }).end("There is no such page.");
}

async function findFile({ folder, root }: Site, names: string[]): Promise<string | null> {
  const top = await realpath(folder);
  const isHidden = (name: string): boolean => /(^|\/)\./.test(name);
  for (const name of names.filter((each) => !isHidden(each))) {
    const file = await realpath(path.join(top, root, name)).catch(() => null);
    if (file && isWithin(top, file) && !isHidden(path.relative(top, file)) && (await stat(file)).isFile()) return file;
  }
  return null;
}

async function send(response: ServerResponse, status: number, file: string, outward: Outward): Promise<void> {
  const type = lookup(file) ?? "application/octet-stream";
  const headers = {
    "content-type": await contentTypeOf(file, type),
    "cache-control": "no-cache",
  };
  return pipeline([createReadStream(file), ...outward.inBody(type), response.writeHead(status, headers)]);
}

function decoded(pathname: string): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}
