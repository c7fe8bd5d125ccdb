import { readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";

const publicFolder = fileURLToPath(new URL("../public/", import.meta.url));
const largestForm = 100_000;
const fileTypes = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
};

export function page(content, status = 200) {
  return { status, headers: { "content-type": fileTypes[".html"] }, body: String(content) };
}

export function redirect(location) {
  return { status: 303, headers: { location } };
}

/** A reply with that file from `public/`, or null when there is none. */
export async function publicFile(pathname) {
  const file = path.join(publicFolder, pathname);
  const type = fileTypes[path.extname(file)];
  const body = type && file.startsWith(publicFolder) && (await readFile(file).catch(() => null));
  return body ? { status: 200, headers: { "content-type": type }, body } : null;
}

/** The fields of a sent form, or null when it is too large. */
export async function readForm(request) {
  let body = "";
  for await (const chunk of request.setEncoding("utf8")) {
    if (body.length <= largestForm) body += chunk;
  }
  return body.length > largestForm ? null : new URLSearchParams(body);
}

/** Stops another website from sending forms here through a visitor's browser. */
export function isFromAnotherSite({ headers }) {
  return ["cross-site", "same-site"].includes(headers["sec-fetch-site"]);
}
