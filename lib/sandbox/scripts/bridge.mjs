// Usage: bridge.mjs SOCKET PROGRAM [ARGUMENT...]
// Few programs can use a proxy on a Unix socket, so this offers it on a loopback port and runs the program.
import { spawn } from "node:child_process";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [socket = "", program = "", ...args] = process.argv.slice(2);
const names = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "YARN_HTTP_PROXY", "YARN_HTTPS_PROXY"];

const server = createServer({ allowHalfOpen: true }, (client) => {
  pipeline(client, connect({ path: socket, allowHalfOpen: true }), client, () => {});
});

server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const proxies = Object.fromEntries(names.map((name) => [name, `http://127.0.0.1:${port}`]));
  const direct = process.env.NO_PROXY ?? "";
  const env = { ...process.env, ...proxies, NO_PROXY: direct, no_proxy: direct };
  spawn(program, args, { stdio: "inherit", env }).on("exit", (code) => process.exit(code ?? 128));
});
