import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../e2e/support/live-server";
import { createSite } from "../../../e2e/support/site";
import { whichVersion } from "../judging/which-version";
import { diskVersion } from "../online/read-files";
import { findClues } from "./find-clues";
import { glimpse } from "./glimpse";

/** Gives what is made of a site that serves `before`, and then `after`. Each page also holds a number that never repeats. */
async function afterChange(old, fresh, { isPlain = false, at = "/" } = {}) {
  const site = await createSite({ files: old });
  const earlier = site.git("rev-parse", "HEAD");
  site.commit(fresh);
  const commit = site.git("rev-parse", "HEAD");
  const version = await diskVersion(site.folder);
  const expected = isPlain ? { version, files: Object.keys(fresh), root: "" } : null;
  const clues = await findClues(site.folder, commit, [earlier], expected);
  let [served, visits] = [{}, 0];
  const host = await listen(({ url }, response) => {
    const file = url.slice(at.length).replace(/^\//, "") || "index.html";
    const text = served[file]?.replace("COMMIT", commit.slice(0, 9)).replace("NUMBER", `visit ${visits++}`);
    response
      .writeHead(text === undefined ? 404 : 200, {
        "content-type": /\.js$/.test(file) ? "text/javascript" : "text/html",
      })
      .end(text);
  });
  onTestFinished(host.stop);
  const look = (files) => {
    served = files;
    return glimpse({ url: host.url + at, health: null }, clues, new AbortController().signal);
  };
  return async (before, after) =>
    whichVersion({ clues, before: [await look(before), await look(before)] }, await look(after));
}

test("a plain site is known by its files, at any address and behind a host that adds to its pages", async () => {
  const old = { "index.html": "<h1>Rye bread</h1>", "app.js": "let a = 1" };
  const fresh = { "index.html": "<h1>Oat bread</h1>", "app.js": "let a = 2", "hours.html": "9 to 5" };
  const versionOf = await afterChange(old, fresh, { isPlain: true, at: "/shop" });
  const withBadge = (files) => ({ ...files, "index.html": `${files["index.html"]}<p>Hosted here` });
  expect([
    await versionOf(old, fresh),
    await versionOf(fresh, fresh),
    await versionOf(withBadge(old), withBadge(fresh)),
    await versionOf(old, old),
    await versionOf(old, { ...fresh, "app.js": old["app.js"] }),
    await versionOf(old, { ...old, "index.html": fresh["index.html"], "app.js": fresh["app.js"] }),
    await versionOf({ "index.html": "Another site NUMBER" }, { "index.html": "Another site NUMBER" }),
  ]).toEqual(["new", "new", "new", "old", "part", "part", "old"]);
});

test("an app that is built or run is known by its own words, its scripts or its commit, and by no other change", async () => {
  const versionOf = await afterChange(
    { "server.js": 'send("Closed on Mondays")' },
    { "server.js": 'send("日曜日も営業")' },
  );
  const page = (words, more = {}) => ({
    "index.html": `<p>${words}</p><p>NUMBER</p><script src="/a.js"></script>`,
    "a.js": "1",
    ...more,
  });
  const old = page("Closed on Mondays");
  expect([
    await versionOf(page("Welcome"), page("日曜日も営業")),
    await versionOf(old, page("Welcome")),
    await versionOf(old, page("Closed on Mondays", { "a.js": "2" })),
    await versionOf(old, page("Closed on Mondays, version COMMIT")),
    await versionOf(old, old),
    await versionOf(old, page("Closed on Mondays</p><p>A visitor wrote this")),
    await versionOf(page("Welcome", { "a.js": "NUMBER" }), page("Welcome", { "a.js": "NUMBER" })),
    await versionOf({}, old),
    await versionOf(old, {}),
  ]).toEqual(["new", "new", "new", "new", "unknown", "unknown", "unknown", "unknown", "unknown"]);
});
