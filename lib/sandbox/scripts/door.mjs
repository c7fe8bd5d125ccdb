// Usage: door.mjs SOCKET PROGRAM [ARGUMENT...]
// Runs a server and lets visitors in. It keeps one spare connection to SOCKET, on which it is told a single line:
// "ports", to list where the server listens, or "HOST PORT", to join that connection to the server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "./join.mjs";
import { ownPorts } from "./own-ports.mjs";

const [socket = "", program = "", ...args] = process.argv.slice(2);

// Where loopback is shared with the computer, a server's usual port may be taken.
const trial = createServer();
await once(trial.listen(0, "127.0.0.1"), "listening");
const { port: offered } = /** @type {import("node:net").AddressInfo} */ (trial.address());
await once(trial.close(), "close");

// Its input stays open, since some development servers take the end of it as the sign to stop.
const env = { ...process.env, PORT: String(offered) };
spawn(program, args, { stdio: ["pipe", "inherit", "inherit"], env }).on("exit", (code) => process.exit(code ?? 128));
dial();

function dial() {
  const spare = connect(socket).on("error", () => spare.destroy());
  spare.once("data", (chunk) => {
    dial();
    const end = chunk.indexOf("\n");
    const [host, port] = chunk.subarray(0, end).toString().split(" ");
    if (host === "ports") {
      return void spare.end(
        JSON.stringify(ownPorts(offered).map((each) => ({ ...each, offered: each.port === offered }))),
      );
    }
    const server = connect({ host, port: Number(port), noDelay: true });
    server.write(chunk.subarray(end + 1));
    join(spare, server);
  });
}
