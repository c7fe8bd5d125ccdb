import path from "node:path";
import { execa } from "execa";
import { atMost, type Figure, faster, timed } from "./measure";
import { connectBuilder, prepareGoal } from "./scripted-goal";

/** They wait and do not compute, so that they take as long on any computer. */
const scripts = { test: "sleep 2 && node --test", lint: "sleep 1", typecheck: "sleep 1", build: "sleep 0.5" };

export async function benchOverhead(root: string): Promise<Figure[]> {
  const [tasks, folder] = [10, path.join(root, "app")];
  const stop = await connectBuilder(tasks, 0);
  const ours = await timed(await prepareGoal(folder, { tasks, atOnce: 1, scripts }));
  await stop();
  const bare = await timed(async () => {
    for (let task = 0; task < tasks; task++)
      for (const name of Object.keys(scripts)) await execa("npm", ["run", name], { cwd: folder });
  });
  return [atMost("a ten-task goal, against its commands once a task", ours, bare, 1.5)];
}

export async function benchSideBySide(root: string): Promise<Figure[]> {
  const stop = await connectBuilder(4, 30_000);
  const time = async (atOnce: number): Promise<number> =>
    timed(await prepareGoal(path.join(root, `app-${atOnce}`), { tasks: 4, atOnce }));
  const figure = faster("four independent tasks of 30 s, against one after another", await time(4), await time(1), 3);
  await stop();
  return [figure];
}

export async function benchThroughput(root: string): Promise<Figure[]> {
  const stop = await connectBuilder(1, 5000);
  const figures: Figure[] = [];
  for (const amount of [1, 2, 4, 8, 16, 32]) {
    const goals = [];
    for (let number = 0; number < amount; number++)
      goals.push(await prepareGoal(path.join(root, `app-${amount}-${number}`), { tasks: 1, atOnce: 1 }));
    const ms = await timed(() => Promise.all(goals.map((run) => run())));
    figures.push({
      what: `${amount} at once, with 5 s of building each`,
      measured: `${((amount * 60_000) / ms).toFixed(1)} goals a minute`,
    });
  }
  await stop();
  return figures;
}
