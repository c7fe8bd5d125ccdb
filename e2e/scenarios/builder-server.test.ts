import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCommand } from "../../lib/agents/tools/run-command";
import { isRunning } from "../../lib/checkout/app/fixtures/apps";
import { makeCheckout } from "../../lib/checkout/fixtures/make-checkout";
import { serve } from "../../lib/sandbox/fixtures/make-sandbox";
import { createWorld } from "../support/world";

test("a builder's server with a grandchild never returns; that tree ends, and no other; the port is free", async () => {
  const world = await createWorld();
  const projectId = await world.project();
  const [mark, bystander] = [`300.1${process.pid}`, `300.2${process.pid}`];
  const neighbour = spawn("sleep", [bystander]);
  onTestFinished(() => void neighbour.kill());
  const unused = await serve();
  unused.server.close();
  const files = {
    "server.js": `
      process.on("SIGTERM", () => {});
      require("http").createServer().listen(${unused.port}, "127.0.0.1", () => {
        console.log("listening");
        if (process.argv[2]) process.exit();
        require("child_process").spawn("sh", ["-c", "sleep ${mark} & touch started; wait"], { detached: true });
      });`,
  };
  const checkout = makeCheckout(files, { folder: world.folder });
  execFileSync("git", ["init", "--quiet", checkout.folder]);
  const context = { projectId, goalId: null, actor: "implementer", task: 1, filesNeededLater: [], turn: {}, checkout };

  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  const running = runCommand.call({ command: "node server.js" }, context);
  await expect.poll(() => existsSync(path.join(checkout.folder, "started"))).toBe(true);
  expect(isRunning(`sleep ${mark}`)).toBe(true);
  // The clock is moved on: the timer for the three-minute limit is fired now.
  const [timeIsUp, , ...args] = timers.mock.calls.find(([, ms]) => ms === 180_000);
  timeIsUp(...args);

  expect(await running).toBe("Ended after 180 seconds.\nlistening");
  expect([isRunning(`sleep ${mark}`), isRunning(`sleep ${bystander}`)]).toEqual([false, true]);
  expect(await runCommand.call({ command: "node server.js again" }, context)).toBe("Exit code 0.\nlistening");
});
