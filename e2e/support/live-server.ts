import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { lookup } from "mrmime";

export async function listen(handler: RequestListener) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}

/**
 * A host that serves a folder. A page can go wrong there and nowhere else, by a comment in it: `<!-- fails 1 in 4 -->`,
 * or `<!-- takes 400 ms -->`. `trouble.status` is the host's own fault, which no release can mend.
 */
export async function serveLive(folder: string) {
  const requests: string[] = [];
  const trouble = { status: 0 };
  const server = await listen((request, response) => {
    const number = requests.push(`${request.method} ${request.url}`);
    const file = path.join(
      folder,
      decodeURIComponent(new URL(request.url, "http://site").pathname).replace(/\/$/, "/index.html"),
    );
    const page = existsSync(file) && statSync(file).isFile() ? readFileSync(file) : null;
    const fails = number % Number(/fails 1 in (\d+)/.exec(page)?.[1]) === 0;
    const status = trouble.status || (page === null ? 404 : fails ? 500 : 200);
    const type = `${lookup(file) ?? "text/plain"}; charset=utf-8`;
    const answer = () => response.writeHead(status, { "content-type": type }).end(page);
    setTimeout(answer, Number(/takes (\d+) ms/.exec(page)?.[1] ?? 0));
  });
  return { ...server, requests, trouble };
}
