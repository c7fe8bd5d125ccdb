import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { createPublishedSite, deadLink, goodHome } from "../../e2e/support/published-site";
import { ended } from "../domain/live/release";
import { rollBack } from "../owner/live/publish";
import { setPublishing } from "../owner/live/set-publishing";
import { db } from "../store/database/database";
import { insertGoal } from "../store/goals/goals";
import { changeRelease } from "../store/live/releases";
import { inHome } from "../store/paths";
import { releaseStatus } from "../wording/live/release-status";

test("a fault in our own records neither spoils a good release nor leaves a bad one live", {
  tags: ["long"],
}, async () => {
  const site = await createPublishedSite();
  const { id } = await insertGoal(site.projectId, { text: "Sell rye" });
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const releaseWithGarbledGoal = async () => {
    await db().goal.update({ where: { id }, data: { state: "draft" } });
    const approved = await site.approve();
    await db().goal.update({ where: { id }, data: { state: "garbled" } });
    return site.finish(approved);
  };
  expect((await releaseWithGarbledGoal()).ending).toBe("kept");
  site.commit({ "index.html": deadLink });
  expect([(await releaseWithGarbledGoal()).ending, site.live("index.html")]).toEqual(["rolled-back", goodHome]);
});

test("the site is watched even when we cannot tell what became of the command", async () => {
  const site = await createPublishedSite();
  writeFileSync(`${site.served}/index.html`, "<h1>Old</h1>");
  const id = await site.approve();
  writeFileSync(inHome("keys", `publish-${site.projectId}.json`), "{");
  const { ending, progress } = await site.finish(id);
  expect([ending, progress.after?.figures.signal]).toEqual(["maybe-published", "up"]);
});

test("a release keeps its host's secrets while it runs, and is never rolled back with no baseline", async () => {
  const site = await createPublishedSite();
  await site.release();
  site.commit({ "index.html": deadLink });
  const id = await site.approve();
  const moved = await setPublishing(site.projectId, { host: "git", url: site.host.url, boxes: {}, secrets: "" });
  expect(moved.problem.cause).toBe("A release still needs this host.");

  // As a restore leaves it.
  await changeRelease(id, ended("cut-short"));
  expect((await rollBack(id)).ok).toBe(false);
});

test("a site that mends itself while the rollback's command fails is not called rolled back", async () => {
  const site = await createPublishedSite();
  await site.release();
  site.commit({ "index.html": deadLink });
  await site.publishWith(`{ grep -q offers index.html || { echo Offers > ${site.served}/offers.html; exit 1; }; }`);
  const release = await site.release();
  expect([release.ending, site.live("index.html")]).toEqual(["not-recovered", deadLink]);
  expect(releaseStatus(release).sentence).toContain("the new version may still be live");
});
