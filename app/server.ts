import { once } from "node:events";
// The dashboard's process, started by the launcher with the port as its argument.
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import next from "next";
import { admit } from "../lib/owner/sign-in/access";
import { keyHeader, ownerKey } from "../lib/owner/sign-in/credentials";
import { dashboardAddress, newLaunch, signInLink } from "../lib/owner/sign-in/links";
import { receiveWebhook } from "../lib/release/triggers/receive-webhook";
import { inPackage } from "../lib/store/paths";
import { refusalPage, signInPage } from "./refusal-page";
import { securityHeaders } from "./security-headers";

/** Answers under way, apart from event streams. One that is cut short takes its page down, with all that was typed. */
const answering = new Set<Promise<unknown>>();
const longestGoodbyeMs = 1000;

// Exiting ends the open event streams. A transaction that is cut short is rolled back whole.
for (const event of ["disconnect", "SIGTERM"]) {
  process.on(event, async () => {
    setTimeout(() => process.exit(), longestGoodbyeMs);
    while (answering.size > 0) await Promise.all(answering);
    process.exit();
  });
}
if (process.connected === false) process.exit();

const dev = process.env.NODE_ENV === "development";
const launch = newLaunch(Number(process.argv[2]));

// Reading next.config.ts would load a compiler, which keeps about 40 MB. So the config comes from the build, as it does for
// the standalone server that Next.js itself writes.
if (!dev) {
  const built = JSON.parse(readFileSync(inPackage(".next/required-server-files.json"), "utf8"));
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(built.config);
}

// Next.js would listen for WebSockets on our server, past the check. It gets one of its own that never listens.
const webSockets = createServer();
const app = next({ dev, dir: inPackage(), hostname: dashboardAddress, port: launch.port, httpServer: webSockets });
const prepared = app.prepare();

const server = createServer((request, response) => {
  if (request.url !== "/live") {
    const answered: Promise<unknown> = new Promise((resolve) => response.on("close", resolve)).then(() =>
      answering.delete(answered),
    );
    answering.add(answered);
  }
  respond(request, response).catch((error: unknown) => {
    console.error(error);
    response.destroy();
  });
});
server.on("upgrade", (request, socket, head) => {
  // Only reloading in development needs one.
  if (dev && admit(request, launch).kind === "enter") webSockets.emit("upgrade", request, socket, head);
  else socket.destroy();
});

try {
  await Promise.all([prepared, once(server.listen(launch.port, dashboardAddress), "listening")]);
  process.send?.(signInLink(launch));
} catch (error) {
  // Next.js logs uncaught errors and carries on, which would leave the launcher waiting.
  console.error(error);
  process.exit(1);
}

async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
  response.setHeaders(securityHeaders(dev));
  const admission = admit(request, launch);
  const page = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  if (admission.kind === "enter") {
    request.url = admission.url;
    // For the second check, whichever way the owner proved themselves.
    request.headers[keyHeader] = ownerKey();
    // Next.js holds an action's Origin against this header, which a proxy may have left out. `admit` has checked the origin.
    if (request.headers.origin) request.headers["x-forwarded-host"] = new URL(request.headers.origin).host;
  }
  if (admission.kind === "enter" || admission.kind === "public") {
    await prepared;
    await app.getRequestHandler()(request, response);
  } else if (admission.kind === "webhook") {
    const body = request.iterator({ destroyOnReturn: false });
    const { status, details } = await receiveWebhook(admission.projectId, { headers: request.headers, body });
    // The rest of a body that is too large is never read.
    const more = status === 413 ? { Connection: "close" } : status === 429 ? { "Retry-After": "60" } : {};
    response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", ...more }).end(details);
  } else if (admission.kind === "sign-in") {
    response.writeHead(303, { Location: "/", "Set-Cookie": admission.cookie, "Cache-Control": "no-store" }).end();
  } else if (admission.kind === "sign-in-browser") {
    response.writeHead(200, page).end(signInPage());
  } else if (admission.kind === "pass") {
    response.writeHead(200, { "Content-Type": "text/plain", "Cache-Control": "no-store" }).end(admission.pass);
  } else {
    const { status, html } = refusalPage(admission.why);
    response.writeHead(status, page).end(html);
  }
}
