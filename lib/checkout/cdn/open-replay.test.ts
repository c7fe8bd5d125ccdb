import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { serveSites, shopAddress } from "../../sandbox/fixtures/serve-sites";
import { fetchLimits } from "./fetch-public-file";
import { openReplay } from "./open-replay";

const css = (body) => [200, { "content-type": "text/css", "set-cookie": "seen=1" }, body];
const script = (body) => [200, { "content-type": "text/javascript" }, body];
const movedTo = (location) => [302, { location, "set-cookie": "seen=1" }, ""];

async function serveCdn(files) {
  const requests = [];
  const names = { "shop.test": [shopAddress], "fonts.test": [shopAddress], "own.test": ["127.0.0.1"] };
  const sites = await serveSites(names, (request, response) => {
    requests.push(request);
    const [status, headers, body] = files[request.url] ?? [404, {}, ""];
    if (body === null) response.writeHead(status, headers).write("never ends");
    else response.writeHead(status, headers).end(body);
  });
  vi.stubEnv("WHEELHOUSE_OFFLINE", "");
  const { cache } = makeSandbox();
  return { ...sites, requests, open: (...addresses) => openReplay(addresses, cache) };
}

test("fetches a known address once, with nothing of the owner's, and replays it later and offline", async () => {
  const packed = [200, { "content-type": "text/css", "content-encoding": "gzip" }, gzipSync("a{}")];
  const { open, requests, dialled } = await serveCdn({ "/a": movedTo("/a.css"), "/a.css": packed });
  const replay = open("https://shop.test/a");
  const file = { type: "text/css", body: Buffer.from("a{}") };
  const both = [replay.answer("https://shop.test/a"), replay.answer("https://SHOP.test/a#top")];
  expect(await Promise.all(both)).toEqual([file, file]);
  expect(await open("https://shop.test/a").answer("https://shop.test/a")).toEqual(file);

  vi.stubEnv("WHEELHOUSE_OFFLINE", "1");
  const offline = open("https://shop.test/a", "https://shop.test/b");
  expect(await offline.answer("https://shop.test/a")).toEqual(file);
  expect(await offline.answer("https://shop.test/b")).toBeNull();
  expect(dialled).toEqual([`${shopAddress}:443`, `${shopAddress}:443`]);
  expect(requests[1].headers["user-agent"]).toMatch(/Chrome\/\d+/);
  expect(Object.keys(requests[1].headers).filter((name) => /cookie|referer|origin/.test(name))).toEqual([]);
});

test("an address that is not known is not even looked up", async () => {
  const { open, lookups } = await serveCdn({});
  const replay = open("http://shop.test/a.css");
  for (const url of ["http://shop.test/a.css?user=1", "http://shop.test/b.css", "http://fonts.test/a.css", "no"]) {
    expect([replay.knows(url), await replay.answer(url)]).toEqual([false, null]);
  }
  expect(lookups).toEqual([]);
});

test("learns what stylesheets and modules name, below a redirect too, and knows it in a later process", async () => {
  const { open } = await serveCdn({
    "/css/a.css": css(`@font-face{src:url(../a.woff2?v=1#x),url("//fonts.test/b.woff2"),url(data:font/woff;AA)}`),
    "/lib": movedTo("/lib@2/index.js"),
    "/lib@2/index.js": script(`export*from"./part.js";import"react";fetch("http://shop.test/api")`),
    "/lib@2/part.js": script("export default 1"),
  });
  const addresses = ["http://shop.test/css/a.css", "http://shop.test/lib"];
  const first = open(...addresses);
  expect(first.hosts()).toEqual(["shop.test"]);
  for (const address of addresses) await first.answer(address);
  for (const replay of [first, open(...addresses)]) {
    expect(replay.hosts()).toEqual(["fonts.test", "shop.test"]);
    const asked = ["a.woff2?v=1", "react", "api"].map((path) => replay.knows(`http://shop.test/${path}`));
    expect(asked).toEqual([true, false, false]);
    expect(String((await replay.answer("http://shop.test/part.js")).body)).toBe("export default 1");
  }
});

test("a name or a redirect that leads to this computer or another port is never dialled", async () => {
  const { open, dialled } = await serveCdn({
    "/a": movedTo("http://own.test/"),
    "/b": movedTo("http://shop.test:81/"),
  });
  for (const url of ["http://own.test/a", "http://shop.test/a", "http://shop.test/b"]) {
    expect(await open(url).answer(url)).toBeNull();
  }
  expect(dialled).toEqual([`${shopAddress}:80`, `${shopAddress}:80`]);
});

test("gives nothing for what is missing, a page, too large, endless, circular or wrongly certified", async () => {
  const { open } = await serveCdn({
    "/page": [200, { "content-type": "text/html" }, "Sign in to the hotel"],
    "/large": [200, { "content-encoding": "gzip" }, gzipSync(Buffer.alloc(fetchLimits.bytes + 1))],
    "/circle": movedTo("/circle"),
    "/endless": css(null),
    "/fine": css(""),
  });
  const urls = ["missing", "page", "large", "circle"].map((path) => `http://shop.test/${path}`);
  for (const url of [...urls, "https://fonts.test/fine"]) expect(await open(url).answer(url)).toBeNull();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.timeout(300));
  expect(await open("http://shop.test/endless").answer("http://shop.test/endless")).toBeNull();
  timeout.mockRestore();
  expect(await open("http://shop.test/fine").answer("http://shop.test/fine")).not.toBeNull();
});

test("a failure is remembered for some minutes, and for the whole host if it could not be reached", async () => {
  const { open, lookups } = await serveCdn({});
  const urls = ["http://gone.test/a", "http://gone.test/b", "http://shop.test/a", "http://shop.test/a"];
  for (const url of urls) await open(url).answer(url);
  expect(lookups).toEqual(["gone.test", "shop.test"]);
  vi.setSystemTime(Date.now() + 6 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  await open(urls[0]).answer(urls[0]);
  expect(lookups).toEqual(["gone.test", "shop.test", "gone.test"]);
});
