import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { launchWheelhouse, type Wheelhouse } from "../../support/launch-wheelhouse";
import { fillHome } from "./fill-home";
import { atMost, type Figure, median, timed } from "./measure";

const showMb = (megabytes: number): string => `${megabytes.toFixed(0)} MB`;
const [warmUps, loads] = [10, 41];

/** Two Wheelhouses run at once, and are asked in turn, so that any noise falls on both. */
export async function benchPages(root: string): Promise<Figure[]> {
  const homes = [];
  for (const projects of [100, 10]) {
    const home = path.join(root, `home-${projects}`);
    process.env.WHEELHOUSE_HOME = home;
    homes.push({ goalId: await fillHome(root, projects), home });
  }
  const sides = await Promise.all(homes.map(async ({ home, goalId }) => ({ goalId, ...(await signIn(home)) })));
  try {
    const figures: Figure[] = [];
    for (const [name, address] of Object.entries({ Home: "/", Goal: "/goals/ID", Activity: "/activity" })) {
      const times: number[][] = [[], []];
      for (let load = 0; load < warmUps + loads; load++)
        for (const [index, side] of sides.entries())
          times[index].push(await timed(() => side.load(address.replace("ID", side.goalId))));
      const [large, small] = times.map((each) => median(each.slice(warmUps)));
      figures.push(atMost(`${name} with 100 projects and 1,000,000 events, against a tenth`, large, small, 1.5));
    }
    const [large, small] = await Promise.all(sides.map(({ pid }) => megabytesUnder(pid)));
    return [...figures, atMost("memory after those loads", large, small, 1.1, showMb)];
  } finally {
    await Promise.all(sides.map(({ stop }) => stop()));
  }
}

export async function benchMemory(root: string): Promise<Figure[]> {
  await fillHome(root, 1);
  const { pid, load, stop } = await signIn(process.env.WHEELHOUSE_HOME);
  for (const address of ["/", "/goals/goal-1", "/activity", "/settings"]) await load(address);
  await sleep(45_000);
  const megabytes = await megabytesUnder(pid);
  await stop();
  return [{ what: "idle memory, in all", measured: showMb(megabytes), target: "under 400 MB", holds: megabytes < 400 }];
}

async function signIn(home: string): Promise<Wheelhouse & { load: (address: string) => Promise<void> }> {
  const wheelhouse = await launchWheelhouse({ home });
  const { headers } = await fetch(wheelhouse.signInLink, { redirect: "manual" });
  const [cookie] = headers.getSetCookie()[0].split(";");
  const load = async (address: string): Promise<void> => {
    const response = await fetch(wheelhouse.url + address, { headers: { cookie } });
    // A page that fails after its first bytes still has the status 200.
    const html = await response.text();
    if (!response.ok || !html.includes("<h1") || html.includes("data-dgst")) throw new Error(`${address} failed.`);
  };
  return { ...wheelhouse, load };
}

/** Resident memory of the launcher and its children. Pages that they share count once for each. */
async function megabytesUnder(launcher: number): Promise<number> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const own = stdout
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => pid === launcher || parent === launcher)
    .map(([, , kilobytes]) => (kilobytes * 1024) / 1e6);
  console.error(`Launcher, then its children: ${own.map(showMb).join(", ")}`);
  return own.reduce((sum, each) => sum + each);
}
