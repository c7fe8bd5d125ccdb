import type { IncomingMessage } from "node:http";

const ownCookie = /^\s*wheelhouse-[0-9a-f]{12}\s*=/;

/** Whether a request may reach the app. It goes on without any cookie of Wheelhouse's own. */
export function screenRequest({ headers }: IncomingMessage): boolean {
  const cookies = headers.cookie?.split(";").filter((cookie) => !ownCookie.test(cookie)) ?? [];
  if (cookies.length > 0) headers.cookie = cookies.join(";").trim();
  else delete headers.cookie;
  // A service worker could make up pages that carry no policy, and would outlive the preview.
  return !headers["service-worker"];
}

/** The owner's browser has no proxy of ours, so the page itself is told where it may go. `host` is its own, with its port. */
export function previewHeaders(host: string, hosts: string[]): Record<string, string> {
  const allowed = hosts.flatMap((host) => ["http", "https", "ws", "wss"].map((scheme) => `${scheme}://${host}`));
  const places = ["'self'", `http://*.${host}`, `ws://*.${host}`, ...allowed].join(" ");
  return {
    "content-security-policy": [
      ["default-src", places, "data:", "blob:", "'unsafe-inline'", "'unsafe-eval'"].join(" "),
      `form-action ${places}`,
      "frame-ancestors 'self'",
    ].join("; "),
    // The name is all that keeps other sites out.
    "referrer-policy": "same-origin",
    "x-dns-prefetch-control": "off",
  };
}
