// Usage: sandbox-runtime.mjs SETTINGS PROGRAM [ARGUMENT...]
import { execFileSync, spawn } from "node:child_process";
import { SandboxManager, SandboxRuntimeConfigSchema } from "@anthropic-ai/sandbox-runtime";
import { closePorts, listeningPorts } from "./close-ports.mjs";

const [settings = "", ...argv] = process.argv.slice(2);
const command = argv.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");

await SandboxManager.initialize(SandboxRuntimeConfigSchema.parse(JSON.parse(settings)));
let wrapped = await SandboxManager.wrapWithSandbox(command);
if (process.platform === "darwin") {
  const sockets = execFileSync("/usr/sbin/netstat", ["-an", "-p", "tcp"], { encoding: "utf8" });
  const open = (process.env.OPEN_PORTS ?? "").split(" ").map(Number);
  wrapped = closePorts(
    wrapped,
    listeningPorts(sockets).filter((port) => !open.includes(port)),
  );
}

spawn(wrapped, { shell: true, stdio: "inherit" }).on("exit", async (code) => {
  SandboxManager.cleanupAfterCommand();
  await SandboxManager.reset();
  process.exit(code ?? 128);
});
