import { execa } from "execa";
import { endGroup } from "../process/supervise";

const patienceMs = 8000;

/** What `program --version` prints, or else why it printed nothing. A broken shim cannot make it wait. */
export async function askVersion(program: string): Promise<string> {
  const child = execa(program, ["--version"], { stdin: "ignore", reject: false, detached: true });
  // The whole group goes: a shim's own child would keep the output open, and us waiting.
  const timer = setTimeout(() => child.pid && endGroup(child.pid), patienceMs);
  const result = await child;
  clearTimeout(timer);
  return result.failed ? `${result.shortMessage}\n${result.stderr ?? ""}`.trim() : result.stdout;
}
