// Usage: sandbox-runtime.mjs PLAN PROGRAM [ARGUMENT...]
import { execFileSync, spawn } from "node:child_process";
import { writeSync } from "node:fs";
import { SandboxManager, SandboxRuntimeConfigSchema } from "@anthropic-ai/sandbox-runtime";
import { closePorts, portsToClose } from "./close-ports.mjs";
import { whenExposed } from "./watch-listeners.mjs";

const [plan = "", ...argv] = process.argv.slice(2);
/** @type {{ settings: unknown, cwd: string, openPorts: number[], isServer: boolean }} */
const { settings, cwd, openPorts, isServer } = JSON.parse(plan);
const command = argv.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");

await SandboxManager.initialize(SandboxRuntimeConfigSchema.parse(settings));
let wrapped = await SandboxManager.wrapWithSandbox(command);
if (process.platform === "darwin") {
  const sockets = execFileSync("/usr/sbin/netstat", ["-an", "-p", "tcp"], { encoding: "utf8" });
  wrapped = closePorts(wrapped, portsToClose(sockets, openPorts));
}

spawn(wrapped, { cwd, shell: true, stdio: "inherit" }).on("exit", async (code) => {
  SandboxManager.cleanupAfterCommand();
  await SandboxManager.reset();
  process.exit(code ?? 128);
});

if (isServer) {
  const address = await whenExposed("/usr/sbin/lsof");
  writeSync(
    1,
    `Error: the app listens on ${address}, where other computers can reach it. It must listen on 127.0.0.1.\n`,
  );
  // Our end is the end of the whole group.
  process.exit(1);
}
