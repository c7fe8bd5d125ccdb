// Usage: server-channel.mjs SOCKET PROGRAMS
// Runs servers side by side and lets visitors in. It keeps one spare connection to SOCKET, on which it is told a single
// line: "ports", to list where the servers listen, or "HOST PORT", to join that connection to one of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "./join.mjs";
import { ownPorts } from "./own-ports.mjs";

const [socket = "", plan = ""] = process.argv.slice(2);
/** @type {{ command: string, port: number | null }[]} */
const programs = JSON.parse(plan);

const ports = await Promise.all(programs.map(({ port }) => port ?? freePort()));
const started = programs.map(({ command }, index) => {
  // Its input stays open, since some development servers take the end of it as the sign to stop.
  const env = { ...process.env, PORT: String(ports[index]) };
  const child = spawn("/bin/sh", ["-c", command], { stdio: ["pipe", "inherit", "inherit"], env });
  child.on("exit", (code) => {
    writeSync(1, `[wheelhouse: program ${index} ended]`);
    process.exit(code ?? 128);
  });
  return { pid: child.pid ?? 0, offered: ports[index] ?? 0 };
});
dial();

/** Where loopback is shared with the computer, a server's usual port may be taken. */
async function freePort() {
  const trial = createServer();
  await once(trial.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (trial.address());
  await once(trial.close(), "close");
  return port;
}

function dial() {
  const spare = connect(socket).on("error", () => spare.destroy());
  spare.once("data", (chunk) => {
    dial();
    const end = chunk.indexOf("\n");
    const [host, port] = chunk.subarray(0, end).toString().split(" ");
    if (host === "ports") return void spare.end(JSON.stringify(ownPorts(started)));
    const server = connect({ host, port: Number(port), noDelay: true });
    server.write(chunk.subarray(end + 1));
    join(spare, server);
  });
}
