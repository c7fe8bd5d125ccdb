import { once } from "node:events";

/** @param {import("node:net").Server} server @param {number} port */
export async function listen(server, port) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}
