import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { approvePublishing, keepLive, rollBack } from "../../lib/owner/live/publish";
import { viewHistory } from "../../lib/owner/projects/views/history";
import { viewHome } from "../../lib/owner/projects/views/home";
import { db } from "../../lib/store/database/database";
import { listLessons } from "../../lib/store/projects/lessons";
import { getProject } from "../../lib/store/projects/projects";
import { addPromises, listPromises } from "../../lib/store/projects/promises";
import { releaseText } from "../../lib/wording/live/release-report";
import { actionName } from "../support/action-name";
import { createPublishedSite, deadLink, goodHome } from "../support/published-site";
import { approve, must } from "../support/world";

async function afterGoodRelease(options) {
  const site = await createPublishedSite(options);
  expect((await site.release()).ending).toBe("kept");
  return site;
}

const audited = async () =>
  (await db().auditRow.findMany({ where: { actionId: { in: [actions.publish.id, actions.rollBack.id] } } })).map(
    (row) => `${actionName(row.actionId)} ${row.actor} ${row.stage}`,
  );
const forbid = (site, action, rule) =>
  writeFileSync(
    path.join(site.home, "overrides.yml"),
    `autonomy_overrides:\n  - { action_id: ${action.id}, class: ${rule} }\n`,
  );

test("the home page works and a page it links to is 404; rolled back, and the rollback is checked", async () => {
  const site = await afterGoodRelease();
  const good = site.git("rev-parse", "HEAD");
  const goal = await approve(await site.run());
  expect((await site.shown()).added).toEqual([goal.text]);
  // The gates would send a builder's dead link back.
  site.commit({ "index.html": deadLink });
  const bad = site.git("rev-parse", "HEAD");

  const release = await site.release();
  expect(release.ending).toBe("rolled-back");
  expect(release.progress.after.worse).toEqual([{ kind: "page", path: "/offers.html", status: 404 }]);
  expect(release.progress.recovery).toMatchObject({
    worse: [],
    figures: { signal: "up", requests: 200, failed: 0, broken: [] },
  });
  expect([site.live("index.html"), existsSync(path.join(site.served, "hours.html"))]).toEqual([goodHome, false]);

  // A revert on top, in the owner's folder too, and no history rewritten.
  expect(site.published()).toEqual([good, bad, site.git("rev-parse", "HEAD")]);
  expect([site.git("rev-parse", "HEAD^"), site.git("diff", good, "HEAD"), site.git("status", "-s")]).toEqual([
    bad,
    "",
    "",
  ]);
  expect((await listPromises({ projectId: site.projectId })).map(({ state }) => state)).toEqual(["undone"]);
  const [rollback, ...earlier] = (await viewHistory(await getProject(site.projectId))).entries;
  const goalsEntry = earlier.find(({ title }) => title === goal.text);
  expect(rollback.takenOut.changes).toMatchObject([
    { title: goalsEntry.title, isOut: true },
    { isOwn: true, isOut: true },
  ]);
  expect(goalsEntry.sentence).toBe("A rollback of your live site took this out.");
  expect(await listLessons(site.projectId)).toMatchObject([
    { cause: "live-site/page", sources: [{ goalId: null, release: { id: release.id, goalIds: [goal.id] } }] },
  ]);
  expect((await viewHome()).needsYou.map(({ status }) => status.label)).toEqual(["Rolled back"]);
  expect((await audited()).slice(2)).toEqual([
    "publish owner propose",
    "publish owner approved",
    "rollBack engine auto",
  ]);
  // A server that the command started may still live in the latest checkout. All else is gone.
  const releases = path.join(site.home, "releases");
  expect([readdirSync(releases), readdirSync(path.join(releases, release.id))]).toEqual([[release.id], ["checkout"]]);
  expect(site.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("more errors, a worse number and a broken promise are each named, and a promise that acts is never tried", {
  tags: ["long"],
}, async () => {
  const site = await createPublishedSite();
  const promise = (id, ...steps) => ({
    id,
    projectId: site.projectId,
    goalId: "g",
    text: id,
    picture: null,
    check: { kind: "steps", author: "owner", steps },
  });
  site.commit({
    "orders.html": '{"value": 50}',
    "menu.html": '<h1>Rye</h1><script>fetch("/order", { method: "POST" })</script>',
  });
  await site.release();
  await addPromises([
    promise("Rye is on the menu", "Open /menu.html", "See Rye"),
    promise("Orders work", "Open /order.html", "Click Buy", "See Thanks"),
  ]);
  await site.settings({ metric: { url: `${site.host.url}/orders.html`, better: "higher", tolerance: 0.2 } });
  site.commit({ "index.html": `${goodHome}<!-- fails 1 in 2 -->`, "menu.html": "<h1>Oat</h1>", "orders.html": "39" });

  const release = await site.release();
  expect([release.ending, ...release.progress.after.worse.map(({ kind }) => kind)]).toEqual([
    "rolled-back",
    "errors",
    "promise",
    "metric",
  ]);
  expect(release.progress.recovery.figures).toMatchObject({ metric: 50, promises: [{ outcome: "green" }] });
  expect(releaseText(release)).toContain("We left one promise out.");
  expect(site.host.requests.filter((each) => /POST|order\.html/.test(each))).toEqual([]);
});

test("with a git push, later work is kept, and no push is ever forced", { tags: ["long"] }, async () => {
  const site = await createPublishedSite();
  await site.publishTo("git", { remote: site.gitHost(), name: "live" });
  await site.release();
  site.commit({ "index.html": deadLink });
  const id = await site.approve();
  site.commit({ "menu.html": "<h1>Spelt</h1>\n" });
  site.put({ "notes.txt": "Unsaved" });

  expect((await site.finish(id)).ending).toBe("rolled-back");
  expect([site.live("index.html"), site.live("menu.html")]).toEqual([goodHome, "<h1>Rye</h1>\n"]);
  expect([site.read("index.html"), site.read("menu.html"), site.read("notes.txt")]).toEqual([
    goodHome,
    "<h1>Spelt</h1>\n",
    "Unsaved",
  ]);
  expect([(await site.release()).ending, site.live("menu.html")]).toEqual(["kept", "<h1>Spelt</h1>\n"]);
});

test("a release that changed the database is not rolled back alone, and unsaved edits outlive the rollback", async () => {
  const site = await afterGoodRelease();
  site.commit({ "index.html": deadLink, "migrations/2.sql": "ALTER TABLE orders DROP COLUMN note;\n" });
  const asking = await site.release();
  expect([asking.state, site.live("index.html"), site.published().length]).toEqual(["asking", deadLink, 2]);
  expect((await viewHome()).needsYou.map(({ status }) => status.label)).toEqual(["Needs your answer"]);

  site.put({ "index.html": "Unsaved" });
  must(await rollBack(asking.id));
  expect((await rollBack(asking.id)).ok).toBe(false);
  const release = await site.finish(asking.id);
  expect([release.ending, site.live("index.html"), site.read("index.html")]).toEqual([
    "rolled-back",
    goodHome,
    "Unsaved",
  ]);
  expect(releaseText(release)).toContain("Your own copy of the app still has the change.");
});

test("the owner's rules can make a rollback a question, and can forbid publishing", async () => {
  const site = await afterGoodRelease();
  forbid(site, actions.rollBack, "R");
  site.commit({ "index.html": deadLink });
  const { id, state } = await site.release();
  must(await keepLive(id));
  expect([state, (await site.finish(id)).ending, (await audited()).at(-1)]).toEqual([
    "asking",
    "left-live",
    "rollBack owner rejected",
  ]);
  forbid(site, actions.publish, "N");
  expect((await approvePublishing(site.projectId, (await site.shown()).approval)).problem.cause).toBe(
    "Your rules say never to publish.",
  );
});

test("a site that does not recover stops everything and tells the owner; with no good version there is no rollback", async () => {
  const site = await afterGoodRelease();
  site.commit({ "menu.html": "<h1>Oat</h1>" });
  const onChange = ({ state }) => state === "watching" && Object.assign(site.host.trouble, { status: 500 });
  const release = await site.release({ onChange });
  expect([release.ending, site.published().length]).toEqual(["not-recovered", 3]);
  expect((await viewHome()).needsYou[0].status.sentence).toContain(
    "Your site is still not well. The home page gave an error (500).",
  );

  site.host.trouble.status = 0;
  await site.settings({ url: `${site.host.url}/index.html` });
  expect([(await site.release({ onChange })).ending, site.published().length]).toEqual(["no-way-back", 4]);
});

test("with no signal nothing is claimed, and that version is never gone back to", async () => {
  const site = await createPublishedSite();
  site.host.trouble.status = 401;
  expect([(await site.release()).ending, (await site.shown()).plan.goBackTo]).toEqual(["no-signal", null]);
});

test("a command that fails or hangs leaves a true status, and one that got halfway is watched", {
  tags: ["long"],
}, async () => {
  const site = await afterGoodRelease();
  site.commit({ "index.html": deadLink });
  await site.publishWith("echo 'Quota exceeded' >&2 && exit 7");
  const failed = await site.release();
  expect([failed.ending, failed.progress.published.output]).toEqual(["command-failed", "Quota exceeded"]);
  expect(site.read("index.html")).toBe(deadLink);

  await site.publishWith("", "{ ! grep -q offers index.html || exec sleep 600; }");
  const hung = await site.release({ timeoutMs: 3000 });
  expect([hung.progress.published.ending, hung.ending, site.live("index.html")]).toEqual([
    "timed-out",
    "rolled-back",
    goodHome,
  ]);
});

test("it publishes a clean checkout; secrets reach the command alone, and no other key does", async () => {
  const site = await createPublishedSite();
  vi.stubEnv("SOME_OTHER_KEY", "not-for-the-command");
  await site.publishWith("printenv HOST_PASS && ! printenv SOME_OTHER_KEY", "", "export HOST_PASS='correct horse'\r\n");
  site.put({ "menu.html": "Unsaved", "draft.html": "Untracked" });
  const release = await site.release();
  expect([release.ending, site.live("menu.html"), existsSync(path.join(site.served, "draft.html"))]).toEqual([
    "kept",
    "<h1>Rye</h1>\n",
    false,
  ]);
  expect(release.progress.published.output).toBe("[redacted]");
  expect(JSON.stringify([release, await getProject(site.projectId), await db().auditRow.findMany()])).not.toContain(
    "horse",
  );
});

test("a yes covers what was shown, once", async () => {
  const site = await createPublishedSite();
  const stale = (await site.shown()).approval;
  site.commit({ "menu.html": "<h1>Oat</h1>" });
  const { approval } = await site.shown();
  const answers = await Promise.all([stale, approval, approval].map((each) => approvePublishing(site.projectId, each)));
  expect([answers[0].ok, answers.filter(({ ok }) => ok).length]).toEqual([false, 1]);
  await site.finish(answers.find(({ ok }) => ok).value.id);
  expect([(await approvePublishing(site.projectId, approval)).ok, site.published().length]).toEqual([false, 1]);
});
