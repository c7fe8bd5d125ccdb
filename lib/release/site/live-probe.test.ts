import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../e2e/support/live-server";
import { findLinks } from "./find-links";
import { liveProbe, readNumber } from "./live-probe";

test("links are those of the same site, less any that may act", () => {
  const html = `<A HREF="b.html#top"><a href="https://www.shop.test/c?p=1&amp;q=2"><a href="//other.test/"><a href="mailto:a@shop.test">
    <a href="/logout"><a href="/?add-to-cart=3"><a rel="nofollow" href="/d"><a download href="/e.zip"><!-- <a href="/f"> -->
    <script src="/app.js">"<a href='/g'>"</script><link rel="stylesheet" href="/a.css"><link rel="icon" href="/h.ico">`;
  expect(findLinks(html, new URL("https://shop.test/a/"))).toEqual(["/a/b.html", "/c?p=1&q=2", "/app.js", "/a.css"]);
});

test.each([
  ["\ufeff 4.5\r\n", 4.5],
  ['{"value": 0, "unit": "s"}', 0],
  ['{"orders": "12"}', 12],
  ['{"a": 1, "b": 2}', null],
  ['""', null],
  ["null", null],
  ["<html>", null],
])("the number in %j is %s", (text, number) => {
  expect(readNumber(text)).toBe(number);
});

test("what counts as a failed visit, and a redirect never leads off the site", async () => {
  const elsewhere = [];
  const other = await listen((request, response) => response.end(String(elsewhere.push(request.url))));
  const redirects = { "/away": other.url, "/circle": "/circle", "/moved": "/404" };
  const site = await listen(({ url }, response) => {
    if (url === "/cut") response.destroy();
    else response.writeHead(redirects[url] ? 302 : Number(url.slice(1, 4)), { location: redirects[url] ?? "" }).end();
  });
  onTestFinished(() => [site, other].map(({ stop }) => stop()));
  const { visit } = liveProbe(
    { url: site.url, health: "/403-health", metric: null, promises: [] },
    new AbortController().signal,
  );
  const expected = {
    "/200": true,
    "/403": true,
    "/away": true,
    "/403-health": false,
    "/moved": false,
    "/circle": false,
    "/cut": false,
    "/500": false,
    "/429": undefined,
  };
  for (const [path, good] of Object.entries(expected)) expect([path, (await visit(path))?.good]).toEqual([path, good]);
  expect(elsewhere).toEqual([]);
});
