// Usage: bridge.mjs PLAN PROGRAM [ARGUMENT...]
// Few programs can use a Unix socket, so this offers the proxy and each service on a loopback port, and runs the program.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [plan = "", program = "", ...args] = process.argv.slice(2);
/** @type {{ proxySocket?: string, services: { port: number, socket: string }[] }} */
const { proxySocket, services } = JSON.parse(plan);
const names = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "YARN_HTTP_PROXY", "YARN_HTTPS_PROXY"];

/** @param {string} path @param {number} port @param {string} host */
async function offer(path, port, host) {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    pipeline(client, connect({ path, allowHalfOpen: true }), client, () => {});
  });
  await once(server.listen(port, host), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

for (const { socket, port } of services) {
  await offer(socket, port, "127.0.0.1");
  await offer(socket, port, "::1").catch(() => {
    // This computer has no IPv6, so `localhost` is the address above.
  });
}

const env = { ...process.env };
if (proxySocket) {
  const port = await offer(proxySocket, 0, "127.0.0.1");
  for (const name of names) env[name] = `http://127.0.0.1:${port}`;
  env.NO_PROXY ??= "";
  env.no_proxy = env.NO_PROXY;
}
spawn(program, args, { stdio: "inherit", env }).on("exit", (code) => process.exit(code ?? 128));
