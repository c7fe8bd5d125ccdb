// Supabase's channels. Changes to tables are sent. Broadcasts and presence are answered, and not passed on.

import { installOf, packagesIn } from "../../../program/packages.mjs";
import { claimsOf } from "./claims.mjs";
import { watchTables } from "./table-changes.mjs";

const { WebSocketServer } = await packagesIn(installOf("postgres"));

/**
 * @typedef {import("./table-changes.mjs").Listener} Listener
 * @typedef {{ on: (event: string, listener: (data: Buffer) => void) => void, send: (text: string) => void }} Socket
 */

/** @param {import("node:http").Server} server @param {() => Promise<unknown>} whenFree */
export function openRealtime(server, whenFree) {
  /** @type {Set<Listener>} */
  const listeners = new Set();
  /** @type {ReturnType<typeof watchTables> | null} */
  let watching = null;

  /** @param {Socket} socket @param {import("node:http").IncomingMessage} request */
  function serve(socket, { url = "" }) {
    const key = new URLSearchParams(url.split("?")[1]).get("apikey") ?? "";
    /** @type {Map<string, Listener>} */
    const joined = new Map();
    const leave = (/** @type {string} */ topic) => {
      listeners.delete(/** @type {Listener} */ (joined.get(topic)));
      joined.delete(topic);
    };

    /** Version 1 of Phoenix's protocol sends objects, and version 2 arrays. @param {Buffer} data */
    async function answer(data) {
      const message = JSON.parse(String(data));
      const isArray = Array.isArray(message);
      const [joinRef, ref, topic, event, sent] = isArray
        ? message
        : [message.join_ref, message.ref, message.topic, message.event, message.payload];
      const push = (/** @type {string} */ event, /** @type {object} */ payload, /** @type {unknown} */ ref = null) =>
        socket.send(JSON.stringify(isArray ? [joinRef, ref, topic, event, payload] : { topic, event, payload, ref }));
      /** @type {Listener["wishes"]} */
      const wishes = sent?.config?.postgres_changes ?? [];
      const claims = claimsOf(sent?.access_token ?? key);

      if (event === "phx_join" || event === "phx_leave") leave(topic);
      if (event === "access_token") Object.assign(joined.get(topic) ?? {}, { claims });
      if (event === "phx_join" && wishes.length > 0) {
        /** @type {Listener} */
        const listener = { claims, wishes, send: (ids, data) => push("postgres_changes", { ids, data }) };
        joined.set(topic, listener);
        listeners.add(listener);
        await whenFree();
        watching ??= watchTables(listeners);
        await watching;
      }
      // The client checks that each of its wishes comes back.
      const response =
        event === "phx_join" ? { postgres_changes: wishes.map((each, index) => ({ ...each, id: index + 1 })) } : {};
      push("phx_reply", { status: "ok", response }, ref);
    }

    socket.on("error", () => {});
    socket.on("close", () => [...joined.keys()].forEach(leave));
    // A broadcast in binary form is no JSON, and needs no answer.
    socket.on("message", (data) => answer(data).catch(() => {}));
  }

  const sockets = new WebSocketServer({ server, path: "/realtime/v1/websocket" }).on("connection", serve);
  return {
    /** Clients join again by themselves, which watches the tables of the database that is there by then. */
    async disconnect() {
      const old = watching;
      watching = null;
      for (const socket of sockets.clients) socket.terminate();
      await old?.then(({ close }) => close()).catch(() => {});
    },
  };
}
