import { readFile } from "node:fs/promises";
import { Transform } from "node:stream";
import { inPackage } from "../../store/paths";
import type { AddressBook } from "./addresses";
import type { OwnAnswer } from "./front-server";

export const pageScriptPath = "/.wheelhouse/lead-to-app.js";

const opening = "<script";

export function readPageScript(): Promise<string> {
  return readFile(inPackage("lib/checkout/front/lead-to-app.js"), "utf8");
}

export const answerWithPageScript: OwnAnswer = async (_, response) =>
  void response.writeHead(200, { "content-type": "text/javascript" }).end(await readPageScript());

/** Puts `lead-to-app.js` before a page's first script. It is no inline one, which the app's own policy may forbid. */
export function addPageScript({ pagesPort, otherPorts, services }: AddressBook, cdnAddresses: string[]): Transform {
  const query = new URLSearchParams([
    ...(pagesPort === null ? [] : [["pages", `${pagesPort}`]]),
    ...[...otherPorts, ...services.map(({ port }) => port)].map((port) => ["port", `${port}`]),
    ...[...new Set(cdnAddresses.map((address) => new URL(address).hostname))].map((host) => ["cdn", host]),
  ]);
  /** The end of the last chunk, where that script's tag may begin. Null once ours is in. */
  let held: string | null = "";
  return new Transform({
    transform(chunk: Buffer, _, done) {
      if (held === null) return done(null, chunk);
      const text: string = held + chunk.toString("latin1");
      const at = text.toLowerCase().indexOf(opening);
      const ready =
        at < 0
          ? text.replace(/<[a-z]{0,5}$/i, "")
          : `${text.slice(0, at)}<script src="${pageScriptPath}?${query}"></script>${text.slice(at)}`;
      held = at < 0 ? text.slice(ready.length) : null;
      done(null, Buffer.from(ready, "latin1"));
    },
    flush: (done) => done(null, Buffer.from(held ?? "", "latin1")),
  });
}
