import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { parseCookie } from "cookie";
import { z } from "zod";
import { mostKeptBytes } from "../../domain/projects/kept-data";
import { inPackage } from "../../store/paths";
import type { OwnAnswer } from "./front-server";
import { pageScriptPath, readPageScript } from "./page-script";

export const storageReportPath = "/.wheelhouse/storage";

/** A preview's localStorage, as the page script reports it. Each browser that opens the preview is given the latest. */
export type PreviewStorage = {
  /** Null leaves the request to the app. */
  route: (request: IncomingMessage) => OwnAnswer | null;
  entries: () => Record<string, string>;
  startWith: (entries: Record<string, string>) => void;
  /** Whether the owner has filled anything in, and whether the app has written to IndexedDB, which is not carried. */
  seen: () => { wasUsed: boolean; usesOwnDatabase: boolean };
};

const reportSchema = z.object({
  id: z.string(),
  at: z.number(),
  entries: z.array(z.tuple([z.string(), z.string()])),
  wasUsed: z.boolean(),
  usesOwnDatabase: z.boolean(),
});

export function openPreviewStorage(sample: Record<string, string>, hostname: string): PreviewStorage {
  // Named like all of Wheelhouse's own, so that it never reaches the app's server.
  const cookie = `wheelhouse-${randomBytes(6).toString("hex")}`;
  const browsers = new Map<string, { at: number; entries: Map<string, string> }>();
  const seen = { wasUsed: false, usesOwnDatabase: false };
  let latest = new Map(Object.entries(sample));

  const answerWithScript: OwnAnswer = async ({ headers }, response) => {
    const id = parseCookie(headers.cookie ?? "")[cookie] ? null : randomBytes(16).toString("hex");
    if (id) browsers.set(id, { at: 0, entries: latest });
    const given = { cookie, path: storageReportPath, fresh: id && { id, entries: Object.fromEntries(latest) } };
    const carrying = await readFile(inPackage("lib/checkout/front/carry-storage.js"));
    const script = `${await readPageScript()}\n(() => {\n${carrying}\ncarryStorage(${JSON.stringify(given)});\n})();`;
    response
      .writeHead(200, {
        "content-type": "text/javascript; charset=utf-8",
        "cache-control": "no-store",
        "cross-origin-resource-policy": "same-origin",
      })
      .end(script);
  };

  const takeReport: OwnAnswer = async (request, response) => {
    if (!(Number(request.headers["content-length"]) <= mostKeptBytes))
      return void response.writeHead(413, { connection: "close" }).end();
    const report = reportSchema.safeParse(await json(request).catch(() => null)).data;
    const last = report && browsers.get(report.id);
    if (!last) return void response.writeHead(400).end();
    if (report.at >= last.at) {
      // Only what this browser has changed, so that one with older data undoes nothing.
      const now = new Map(report.entries);
      latest = new Map(latest);
      for (const key of last.entries.keys()) if (!now.has(key)) latest.delete(key);
      for (const [key, text] of now) if (text !== last.entries.get(key)) latest.set(key, text);
      browsers.set(report.id, { at: report.at, entries: now });
    }
    seen.wasUsed ||= report.wasUsed;
    seen.usesOwnDatabase ||= report.usesOwnDatabase;
    response.writeHead(204).end();
  };

  return {
    route: ({ method, url = "", headers }) => {
      if (headers.host?.replace(/:\d+$/, "") !== hostname) return null;
      if (url.startsWith(`${pageScriptPath}?`)) return answerWithScript;
      return method === "POST" && url === storageReportPath ? takeReport : null;
    },
    entries: () => Object.fromEntries(latest),
    startWith: (entries) => {
      latest = new Map(Object.entries(entries));
    },
    seen: () => ({ ...seen }),
  };
}
