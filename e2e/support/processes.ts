import { execa } from "execa";

export async function livingProcesses() {
  const { stdout } = await execa("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { lines: true });
  return stdout
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith("Z"))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), command: args.join(" ") }));
}

export async function descendantsOf(ancestor: number) {
  const all = await livingProcesses();
  const below = (pid: number): typeof all =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(ancestor);
}

/** The dashboard and the worker that descend from this process. */
export async function servicesOf(ancestor: number) {
  const below = await descendantsOf(ancestor);
  const find = (bundle: string) => below.find(({ command }) => command.includes(bundle))?.pid;
  return { dashboard: find("dist/web/server.mjs"), worker: find("dist/worker/main.mjs") };
}

export async function stillAlive(pids: unknown[]) {
  return (await livingProcesses()).filter(({ pid }) => pids.includes(pid));
}
