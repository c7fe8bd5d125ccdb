// What Neon's serverless driver dials: Postgres over a WebSocket at /v2, and single queries over HTTP at /sql.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { installOf, packagesIn } from "../../../program/packages.mjs";
import { serveClient } from "./front.mjs";
import { openClient } from "./postgres.mjs";

const { WebSocketServer, createWebSocketStream } = await packagesIn(installOf("postgres"));

const isolationLevels = new Map([
  ["ReadUncommitted", "read uncommitted"],
  ["ReadCommitted", "read committed"],
  ["RepeatableRead", "repeatable read"],
  ["Serializable", "serializable"],
]);
// The driver parses each value for itself.
const asText = { getTypeParser: () => String };

/** @param {import("./front.mjs").Admit} admit */
export function neonServer(admit) {
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request, admit).then(
      (result) => [200, result],
      (error) => [400, { ...error, message: error.message }],
    );
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  new WebSocketServer({ server }).on("connection", (/** @type {unknown} */ socket) =>
    serveClient(createWebSocketStream(socket), admit, { asksPassword: true }),
  );
  return server;
}

/** @param {import("node:http").IncomingMessage} request @param {import("./front.mjs").Admit} admit */
async function answer(request, admit) {
  const { headers } = request;
  const address = new URL(String(headers["neon-connection-string"]));
  /** @typedef {{ query: string, params?: unknown[] }} Query */
  const body = /** @type {Query & { queries?: Query[] }} */ (await json(request));
  const { user, database } = await admit(address.username, address.pathname.slice(1));
  const client = await openClient(database, { user, types: asText });
  /** @param {Query} query */
  const run = async ({ query: text, params: values }) => {
    const { command, rowCount, rows, fields } = await client.query({
      text,
      values,
      rowMode: "array",
      queryMode: "extended",
    });
    return { command, rowCount, rows, fields, rowAsArray: true };
  };
  try {
    if (!body.queries) return await run(body);
    const level = isolationLevels.get(String(headers["neon-batch-isolation-level"])) ?? "read committed";
    await client.query(
      `begin isolation level ${level} ${headers["neon-batch-read-only"] === "true" ? "read only" : ""}`,
    );
    const results = [];
    for (const query of body.queries) results.push(await run(query));
    await client.query("commit");
    return { results };
  } finally {
    await client.end();
  }
}
