// Supabase's live updates are not sent. Joins and heartbeats are answered, so that a page logs no error.
import { packagesIn, settings } from "./packages.mjs";

const { WebSocketServer } = await packagesIn(settings.installs.postgres);

/** @typedef {{ on: (event: string, listener: (data: Buffer) => void) => void, send: (text: string) => void }} Socket */

/** @param {import("node:http").Server} server */
export function answerRealtime(server) {
  new WebSocketServer({ server, path: "/realtime/v1/websocket" }).on("connection", (/** @type {Socket} */ socket) => {
    socket.on("error", () => {});
    socket.on("message", (data) => {
      try {
        socket.send(JSON.stringify(replyTo(JSON.parse(String(data)))));
      } catch {
        // A broadcast in binary form, which needs no answer.
      }
    });
  });
}

/** Version 1 of Phoenix's protocol sends objects, and version 2 arrays. @param {ReturnType<JSON["parse"]>} message */
function replyTo(message) {
  const isArray = Array.isArray(message);
  const [joinRef, ref, topic, event, sent] = isArray
    ? message
    : [message.join_ref, message.ref, message.topic, message.event, message.payload];
  /** @type {object[]} The client checks that each of its filters comes back. */
  const filters = sent?.config?.postgres_changes ?? [];
  const response =
    event === "phx_join" ? { postgres_changes: filters.map((each, id) => ({ ...each, id: id + 1 })) } : {};
  const payload = { status: "ok", response };
  return isArray ? [joinRef, ref, topic, "phx_reply", payload] : { topic, event: "phx_reply", payload, ref };
}
