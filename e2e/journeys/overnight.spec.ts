import { expect } from "@playwright/test";
import { run } from "../support/mock-model";
import { descendantsOf, servicesOf, stillAlive } from "../support/processes";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { longNight } from "./support/long-night";
import { addFolder, connectBuilder, follow, press, setDial } from "./support/owner";
import { builderOf, draftGoal, pagesNamed, site } from "./support/site";

test("every stop of a long night says why, and has a way on", async ({ page, model, makeFolder }) => {
  await longNight(page, model, await makeFolder("cafe", site), () => expectAccessible(page));
});

test("a worker killed in the middle of a try is replaced, and Quit leaves no process", async ({
  page,
  model,
  makeFolder,
  wheelhouse,
}) => {
  const pieces = pagesNamed("hours");
  Object.assign(model.script, builderOf(pieces), { implementer: [run("sleep 170")] });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("cafe", site));
  await setDial(page, "Autopilot");
  await draftGoal(page, "Add a page", pieces);
  await press(page, "Start the work");

  const atWork = async () => {
    const commands = async () => (await descendantsOf(wheelhouse.pid)).filter(({ command }) => command === "sleep 170");
    await expect.poll(commands, { timeout: 60_000 }).toHaveLength(1);
    const { worker = 0 } = await servicesOf(wheelhouse.pid);
    return { worker, all: [worker, ...(await descendantsOf(worker)).map(({ pid }) => pid)] };
  };
  const first = await atWork();
  process.kill(first.worker, "SIGKILL");
  await expect.poll(() => stillAlive(first.all)).toEqual([]);
  const second = await atWork();
  expect(model.seen.filter(({ job }) => job === "implementer")).toHaveLength(2);

  const { dashboard } = await servicesOf(wheelhouse.pid);
  await follow(page, "Settings");
  await press(page, "Quit Wheelhouse");
  await press(page, "Quit");
  await expect(page.getByText("Wheelhouse is closed, and your work is saved.")).toBeVisible();
  expect((await wheelhouse.ended).exitCode).toBe(0);
  await expect.poll(() => stillAlive([dashboard, ...second.all])).toEqual([]);
});
