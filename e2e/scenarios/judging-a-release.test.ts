import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execaNode } from "execa";
import { expect, test } from "vitest";
import { canRollBack, lookAgain, vouchFor } from "../../lib/owner/live/publish";
import { viewLive } from "../../lib/owner/live/views/live";
import { getProject } from "../../lib/store/projects/projects";
import { releaseText } from "../../lib/wording/live/release-report";
import { bin } from "../support/launch-wheelhouse";
import { createPublishedSite, goodHome } from "../support/published-site";
import { must } from "../support/world";

const hasNews = async (site) => (await viewLive(await getProject(site.projectId))).hasNews;

test("a white page is worse, and is never the last good version", async () => {
  const site = await createPublishedSite({ files: { "index.html": "" } });
  await site.publishTo("folder");
  const first = await site.release();
  expect([first.ending, (await site.shown()).plan.goBackTo]).toEqual(["no-signal", null]);
  expect(releaseText(first)).toContain("shows the new version, but it has a fault. The home page is blank.");

  site.commit({
    "index.html": '<script type="module" src="main.js"></script>',
    "main.js": 'document.body.append("Bakery")',
  });
  expect((await site.release()).ending).toBe("kept");
  site.commit({ "main.js": 'import "./gone.js"; document.body.append("Bakery")' });
  const white = await site.release();
  expect([white.ending, site.live("main.js")]).toEqual(["rolled-back", 'document.body.append("Bakery")']);
  expect(releaseText(white)).toMatch(/The home page is blank\..*The home page cannot load “\/gone\.js”/s);
});

test("with no sign of the new version it is not called published, until there is one", async () => {
  const site = await createPublishedSite();
  await site.release();
  expect(await hasNews(site)).toBe(false);
  await site.settings({ url: `${site.host.url}/shop/` });
  expect(await hasNews(site)).toBe(true);

  await site.publishTo("own", { command: "true" });
  site.commit({ "index.html": `${goodHome}Open on Sundays` });
  const idle = await site.release();
  expect([idle.ending, canRollBack(idle), (await vouchFor(idle.id)).ok, await hasNews(site)]).toEqual([
    "not-shown",
    false,
    false,
    true,
  ]);
  expect(releaseText(idle)).toContain("your site still shows the old version");

  // The host was only slow.
  cpSync(path.join(site.folder, "index.html"), path.join(site.served, "index.html"));
  must(await lookAgain(idle.id));
  expect([(await site.finish(idle.id)).ending, await hasNews(site)]).toEqual(["kept", false]);
});

test("a push to a branch that is not served is not called published", { tags: ["long"] }, async () => {
  const site = await createPublishedSite();
  const remote = site.gitHost();
  await site.publishTo("git", { remote, name: "live" });
  await site.release();
  await site.publishTo("git", { remote, name: "main" });
  site.commit({ "menu.html": "<h1>Oat</h1>" });
  expect([(await site.release()).ending, await hasNews(site)]).toEqual(["not-shown", true]);
});

test("a change that no page shows is the owner's to vouch for", async () => {
  const server =
    'require("http").createServer((_, response) => response.end("<h1>Fresh bread</h1>")).listen(process.env.PORT)';
  const site = await createPublishedSite({ files: { "server.js": server, "package.json": "{}" } });
  writeFileSync(path.join(site.served, "index.html"), "<h1>Fresh bread</h1>");
  await site.publishTo("own", { command: "true" });
  const unseen = await site.release();
  expect([unseen.ending, (await site.shown()).plan.goBackTo]).toEqual(["not-shown", null]);
  must(await vouchFor(unseen.id));
  expect([(await site.shown()).plan.goBackTo, await hasNews(site)]).toEqual([unseen.plan.commit, false]);
  expect(releaseText(await site.finish(unseen.id))).toContain("You told us that the new version is live.");
});

test("with no browser to judge in, a release is not checked", async () => {
  const site = await createPublishedSite();
  const env = { WHEELHOUSE_HOME: site.home, WHEELHOUSE_BROWSER: path.join(site.root, "no-browser") };
  const { stdout } = await execaNode(bin, ["release", site.folder, "--json"], { env, nodeOptions: [], reject: false });
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: "unverified",
    report: expect.stringContaining("could not open your site in a browser"),
  });
});
