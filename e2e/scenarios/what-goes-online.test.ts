import { readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { ended } from "../../lib/domain/live/release";
import { allowFile, putBackReplaced } from "../../lib/owner/live/held-files";
import { canRollBack, rollBack } from "../../lib/owner/live/publish";
import { setPublishing } from "../../lib/owner/live/set-publishing";
import { viewLive } from "../../lib/owner/live/views/live";
import { saveMyChanges } from "../../lib/owner/projects/save-my-changes";
import { changeRelease } from "../../lib/store/live/releases";
import { getProject } from "../../lib/store/projects/projects";
import { releaseText } from "../../lib/wording/live/release-report";
import { picture, privateFiles } from "../support/private-files";
import { createPublishedSite, deadLink, goodHome } from "../support/published-site";
import { createSite } from "../support/site";
import { temporaryFolder } from "../support/temporary-folder";
import { must } from "../support/world";

const fixturePages = ["about.html", "composer.json", "home.html"];
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .sort();

test("a folder gets the build's real output and the media that its pages show, and nothing private", async () => {
  const build =
    'const fs = require("fs"); fs.cpSync("public", "out/site", { recursive: true }); fs.copyFileSync("index.html", "out/site/index.html")';
  const site = await createPublishedSite({
    files: {
      "index.html": '<h1>Bakery</h1><img src="/uploads/our%20cake.svg"><a href="film.mp4">Film</a>',
      "package.json": '{"private": true, "scripts": {"build": "node build.cjs"}}',
      "build.cjs": build,
      ".gitignore": "out\n*.mp4\n",
      "public/prod.env": privateFiles["prod.env"],
    },
  });
  site.put({
    "public/uploads/our cake.svg": picture,
    "public/uploads/passport.svg": picture,
    "public/film.mp4": "Film",
  });
  // The dot is what 0.1.0 filled in.
  await site.publishTo("folder", { from: ".", to: site.served });
  const release = await site.release();
  expect([release.ending, filesIn(site.served)]).toEqual(["kept", ["film.mp4", "index.html", "uploads/our cake.svg"]]);
  expect(releaseText(release)).toContain("Held back: “prod.env” is for keys or private settings.");

  // The app has since gained a server.
  site.commit({ "server.js": 'require("http").createServer(() => {}).listen(process.env.PORT)' });
  await expect(site.shown()).rejects.toThrow("Your app needs a server that runs it.");
});

test("Vercel and Netlify are handed no private file, and the owner's own command gets all, with the media", async () => {
  const home = '<h1>Bakery</h1><img src="uploads/cake.svg">';
  const site = await createPublishedSite({ files: { "index.html": home, ...privateFiles } });
  site.put({ "uploads/cake.svg": picture });
  // It uploads what each tool would: the folder that is named, or else the one that it runs in.
  const npx = `#!/bin/sh\nfor word; do case $word in --dir=*) cd "\${word#--dir=}";; esac; done\ncp -R . ${site.served}\n`;
  const tools = temporaryFolder({ npx });
  vi.stubEnv("PATH", `${tools}${path.delimiter}${process.env.PATH}`);
  const sent = async () => {
    for (const name of readdirSync(site.served)) rmSync(path.join(site.served, name), { recursive: true });
    expect((await site.release()).ending).toBe("kept");
    return filesIn(site.served).filter((file) => file !== ".git");
  };
  const pages = [...fixturePages, "index.html", "menu.html", "uploads/cake.svg"];

  await site.publishTo("vercel", { VERCEL_TOKEN: "a", VERCEL_ORG_ID: "b", VERCEL_PROJECT_ID: "c" });
  expect(await sent()).toEqual(pages);
  await site.publishTo("netlify", { NETLIFY_AUTH_TOKEN: "a", NETLIFY_SITE_ID: "b" });
  expect(await sent()).toEqual(pages);
  await site.publishTo("own", { command: "npx" });
  expect(await sent()).toEqual(expect.arrayContaining([...pages, ...Object.keys(privateFiles)]));
});

test("a push that would send a private file for the first time stops, and one that is turned down is not rolled back", async () => {
  const site = await createPublishedSite({ files: { ".env": privateFiles[".env"] } });
  site.git("rm", "--quiet", ".env");
  site.commit({ "menu.html": "<h1>Oat</h1>" });
  const remote = site.gitHost();
  await site.publishTo("git", { remote, name: "live" });
  const stopped = await site.release();
  expect([stopped.ending, site.git("ls-remote", remote)]).toEqual(["not-published", ""]);
  expect(releaseText(stopped)).toContain("That holds private files: “.env”.");

  must(await allowFile(stopped.id, ".env"));
  expect((await site.release()).ending).toBe("kept");

  writeFileSync(path.join(remote, "hooks/pre-receive"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  site.commit({ "index.html": `${goodHome}Open on Sundays` });
  const refused = await site.release();
  expect([refused.ending, canRollBack(refused), (await rollBack(refused.id)).ok]).toEqual([
    "command-failed",
    false,
    false,
  ]);
  expect([releaseText(refused), site.read("index.html")]).toEqual([
    expect.stringContaining("Nothing was published."),
    expect.stringContaining("Sundays"),
  ]);
});

test("what 0.1.0 put in a folder is taken over, so its private files and its list go", async () => {
  const site = await createPublishedSite();
  await site.publishTo("folder");
  const earlier = await site.approve();
  await changeRelease(earlier, ended("kept", { published: { ending: "done", output: "", at: 0 } }));
  const left = {
    "index.html": "Old",
    "prod.env": "Leaked",
    "theirs.txt": "",
    ".wheelhouse-files": '["index.html", "prod.env", "../runs"]',
  };
  for (const [name, text] of Object.entries({ ...left, "../runs": "Not ours" }))
    writeFileSync(path.join(site.served, name), text);
  expect([(await site.release()).ending, filesIn(site.served), site.published()]).toEqual([
    "kept",
    [...fixturePages, "index.html", "menu.html", "theirs.txt"],
    ["Not ours"],
  ]);
});

test("a picture that has left the owner's folder stays online, and a rollback brings back the one that was there", async () => {
  const home = `${goodHome}<img src="images/cake.svg">`;
  const site = await createPublishedSite({ files: { "index.html": home, ".gitignore": "images\n" } });
  site.put({ "images/cake.svg": picture });
  await site.publishTo("folder");
  await site.release();
  rmSync(path.join(site.folder, "images"), { recursive: true });
  expect((await site.shown()).goneMedia).toEqual(["images/cake.svg"]);
  site.commit({ "menu.html": "<h1>Oat</h1>" });
  expect([(await site.release()).ending, site.live("images/cake.svg")]).toEqual(["kept", picture]);

  site.put({ "images/cake.svg": "Not a picture" });
  expect([(await site.shown()).files, (await viewLive(await getProject(site.projectId))).hasNews]).toEqual([1, true]);
  const spoilt = await site.release();
  expect([spoilt.ending, site.live("images/cake.svg")]).toEqual(["rolled-back", picture]);
  expect(releaseText(spoilt)).toContain("Your folder still has the newer “images/cake.svg”.");
});

test("a push goes through after a rollback that the owner's branch could not take, but never over someone else's work", async () => {
  const site = await createPublishedSite();
  const remote = site.gitHost();
  await site.publishTo("git", { remote, name: "live" });
  await site.release();
  site.commit({ "index.html": deadLink });
  const id = await site.approve();
  site.put({ "index.html": `${deadLink}Unsaved` });
  expect(await site.finish(id)).toMatchObject({ ending: "rolled-back", progress: { revert: { inApp: false } } });
  site.commit({ "index.html": `${goodHome}Mended` });
  expect([(await site.release()).ending, site.live("index.html")]).toEqual(["kept", `${goodHome}Mended`]);

  const there = (...args) => site.git("--git-dir", remote, "-c", "user.name=O", "-c", "user.email=o@a.test", ...args);
  const theirs = there("commit-tree", "live^{tree}", "-p", "live", "-m", "Theirs");
  there("update-ref", "refs/heads/live", theirs);
  expect([(await site.release()).ending, there("rev-parse", "live")]).toEqual(["command-failed", theirs]);
});

test("our own saving leaves out a private file that the app does not use, so it cannot stop a push", async () => {
  const site = await createSite({ files: { "index.html": '<a href="prices.csv"></a><a href="crew.csv"></a>' } });
  const list = privateFiles["Kunden 2026.csv"];
  site.put({ "players.csv": list, "crew.csv": list, "Payslip.pdf": "%PDF", "menu.pdf": "%PDF", "prices.csv": "Rye,3" });
  must(await saveMyChanges(await site.project()));
  expect(site.git("status", "--porcelain")).toBe("?? Payslip.pdf\n?? players.csv");
});

test("the status follows the owner when they put their files back or change the address", async () => {
  const site = await createPublishedSite({ files: { "old.html": "Old" } });
  writeFileSync(path.join(site.served, "index.html"), "<h1>Coming soon</h1>");
  await site.publishTo("folder");
  must(await allowFile((await site.release()).id, null));
  expect((await site.shown()).replacing).toEqual(["index.html"]);
  await site.release();
  writeFileSync(path.join(site.served, "old.html"), "Edited there");
  site.git("rm", "--quiet", "old.html");
  site.commit({ "menu.html": "<h1>Oat</h1>" });
  expect(releaseText(await site.release())).toContain("still online: “old.html”");

  const view = async () => viewLive(await getProject(site.projectId));
  must(await putBackReplaced(site.projectId, (await view()).replaced[0].id));
  expect((await view()).releases[0]).toMatchObject({ status: { label: "Old files put back" }, canRollBack: false });
  const boxes = { to: site.served };
  must(await setPublishing(site.projectId, { host: "folder", url: `${site.host.url}/shop/`, boxes, secrets: "" }));
  const { look, releases } = await view();
  expect([look, releases[0].elsewhere]).toEqual([null, `${site.host.url}/`]);
});
