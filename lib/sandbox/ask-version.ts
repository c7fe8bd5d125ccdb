import { execa } from "execa";

const patienceMs = 8000;

/** What `program --version` prints, or else why it printed nothing. A broken shim cannot make it wait. */
export async function askVersion(program: string): Promise<string> {
  const child = execa(program, ["--version"], { stdin: "ignore", reject: false, detached: true });
  // The whole group goes: a shim's own child would keep the output open, and us waiting.
  const timer = setTimeout(() => endGroup(child.pid), patienceMs);
  const result = await child;
  clearTimeout(timer);
  return result.failed ? `${result.shortMessage}\n${result.stderr ?? ""}`.trim() : result.stdout;
}

function endGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, "SIGKILL");
  } catch {
    // It ended by itself just now.
  }
}
