import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execaNode } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { findRelease } from "../../../lib/store/live/releases";
import { inPackage } from "../../../lib/store/paths";
import { bin } from "../../support/launch-wheelhouse";
import { createPublishedSite, deadLink, goodHome } from "../../support/published-site";

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 20 });

/** Each run of the command waits for a file, so that a kill is sure to fall within it. */
async function withBadRelease() {
  const site = await createPublishedSite();
  await site.release();
  site.commit({ "index.html": deadLink });
  const gate = path.join(site.root, "gate");
  await site.publishWith(`{ until test -e ${gate}; do sleep 0.05; done; rm ${gate}; }`);
  const letThrough = async () => {
    writeFileSync(gate, "");
    await until(() => !existsSync(gate));
  };
  onTestFinished(() => writeFileSync(gate, ""));
  return { ...site, letThrough };
}

function start(site, file, args = []) {
  const child = execaNode(file, args, { env: { WHEELHOUSE_HOME: site.home }, nodeOptions: [], reject: false });
  const kill = async () => {
    child.kill("SIGKILL");
    await child;
  };
  onTestFinished(kill);
  return { kill, ended: child };
}

test("a worker killed during publish, watch, rollback and its check publishes each version once, and ends well", {
  tags: ["long"],
}, async () => {
  const site = await withBadRelease();
  await site.settings({ watchSeconds: 2 });
  const id = await site.approve();
  const killedAt = [];
  const killWhen = async (check) => {
    const worker = start(site, inPackage("dist/worker/main.mjs"));
    await until(check);
    await worker.kill();
    killedAt.push((await findRelease(id)).state);
  };
  const hasBars = (phase) => async () => (await findRelease(id)).progress.bars.some((bar) => bar.phase === phase);

  await killWhen(() => site.published().length === 2);
  // The command ends with no worker alive.
  await site.letThrough();
  await killWhen(hasBars("after"));
  expect(site.live("index.html")).toBe(deadLink);
  await killWhen(() => site.published().length === 3);
  // And this time the next worker finds it still running.
  await Promise.all([
    killWhen(hasBars("recovery")),
    new Promise((resolve) => setTimeout(resolve, 3000)).then(site.letThrough),
  ]);
  await killWhen(async () => (await findRelease(id)).state === "ended");

  expect(killedAt).toEqual(["publishing", "watching", "republishing", "confirming", "ended"]);
  expect([(await findRelease(id)).ending, site.live("index.html")]).toEqual(["rolled-back", goodHome]);
  expect(site.published()).toEqual(site.git("rev-list", "--reverse", "HEAD").split("\n"));
});

test("`wheelhouse release` that was killed is finished by running it again", { tags: ["long"] }, async () => {
  const site = await withBadRelease();
  const args = ["release", site.folder, "--json"];
  const first = start(site, bin, args);
  await until(() => site.published().length === 2);
  await first.kill();
  const second = start(site, bin, args);
  await site.letThrough();
  await until(() => site.published().length === 3);
  await site.letThrough();
  const { exitCode, stdout } = await second.ended;
  expect([exitCode, JSON.parse(stdout).outcome, site.published().length]).toEqual([1, "rolled-back", 3]);
});
