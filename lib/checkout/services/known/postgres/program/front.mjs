// What the app dials as Postgres. It offers TLS, and takes any user, password and database that the code names.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { createSecureContext, TLSSocket } from "node:tls";
import { join } from "../../../../../sandbox/scripts/join.mjs";
import { installOf } from "../../../program/packages.mjs";
import { postgresPort } from "./postgres.mjs";

/** @typedef {import("node:stream").Duplex} Duplex */
/** @typedef {(user: string, database: string) => Promise<{ user: string, database: string }>} Admit */

const requests = { cancel: 80877102, tls: 80877103, kerberos: 80877104 };
const longestGreeting = 10_000;
const askForPassword = Buffer.from([0x52, 0, 0, 0, 8, 0, 0, 0, 3]);
const certificate = readFileSync(path.join(installOf("postgres"), "certificate.json"), "utf8");
const secureContext = createSecureContext(JSON.parse(certificate));

/**
 * @param {Duplex} client
 * @param {Admit} admit
 * @param {{ asksPassword?: boolean }} [options] Neon's driver sends its password without waiting to be asked.
 * @returns {Promise<void>}
 */
export async function serveClient(client, admit, { asksPassword = false } = {}) {
  client.on("error", () => client.destroy());
  try {
    let greeting = await readMessage(client);
    for (; greeting.readInt32BE() === requests.kerberos; greeting = await readMessage(client)) client.write("N");
    if (greeting.readInt32BE() === requests.tls) {
      client.write("S");
      return await serveClient(new TLSSocket(client, { isServer: true, secureContext }), admit, { asksPassword });
    }
    if (asksPassword) {
      client.write(askForPassword);
      await readBytes(client, 1);
      await readMessage(client);
    }
    const body = greeting.readInt32BE() === requests.cancel ? greeting : await withOurNames(greeting, admit);
    const length = Buffer.alloc(4);
    length.writeInt32BE(body.length + 4);
    const server = connect({ host: "127.0.0.1", port: postgresPort, noDelay: true });
    server.write(Buffer.concat([length, body]));
    join(client, server);
  } catch {
    client.destroy();
  }
}

/** @param {Buffer} greeting @param {Admit} admit */
async function withOurNames(greeting, admit) {
  const pairs = greeting.toString("utf8", 4).matchAll(/([^\0]+)\0([^\0]*)\0/g);
  const given = Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
  const all = { ...given, ...(await admit(given.user ?? "", given.database ?? "")) };
  return Buffer.concat([greeting.subarray(0, 4), Buffer.from(`${Object.entries(all).flat().join("\0")}\0\0`)]);
}

/** @param {Duplex} client */
async function readMessage(client) {
  const length = (await readBytes(client, 4)).readInt32BE();
  if (length <= 4 || length > longestGreeting) throw new Error("This is not a Postgres client.");
  return readBytes(client, length - 4);
}

/** @param {Duplex} client @param {number} length @returns {Promise<Buffer>} */
async function readBytes(client, length) {
  const parts = [];
  for (let left = length; left > 0; ) {
    const part = client.read(Math.min(left, client.readableLength) || left);
    if (part) parts.push(part);
    else await once(client, "readable");
    left -= part?.length ?? 0;
  }
  return Buffer.concat(parts);
}
