import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { browserPlaces, findBrowser, tryBrowser } from "../../browser/find-browser";
import { emptySpec } from "../../domain/projects/app-spec";
import { makeSandbox, serve } from "../../sandbox/fixtures/make-sandbox";
import { serveSites, shopAddress } from "../../sandbox/fixtures/serve-sites";
import { specOf } from "../fixtures/make-checkout";
import { startPreview } from "../preview/start-preview";
import {
  askEveryWay,
  everyWay,
  hearOwnSocket,
  isRunning,
  must,
  notesApp,
  notesSpec,
  textAt,
  withApp,
} from "./fixtures/apps";

const found = (await Promise.all(browserPlaces().map(tryBrowser))).filter(Boolean);
const browsers = [...new Map(found.map((browser) => [realpathSync(browser.path), browser.path])).values()];
const newMark = () => `sleep 300.${Math.random().toString().slice(2, 10)}`;

describe("the walls", () => {
  // Stands for the owner's own browser, and shows that what a page tries would work without the walls.
  let ordinary;
  beforeAll(async () => {
    ordinary = await chromium.launch({ executablePath: (await findBrowser()).path, args: ["--disable-gpu"] });
  });
  afterAll(() => ordinary.close());

  const callByUdp = async (port) => {
    const call = new RTCPeerConnection({ iceServers: [{ urls: `stun:127.0.0.1:${port}` }] });
    call.createDataChannel("");
    await call.setLocalDescription();
    await new Promise((resolve) => setTimeout(resolve, 300));
  };

  // The whole browser and its headless shell read different flags, so each is put to the test.
  test.each(browsers)("a page in %s reaches its app, and neither the dashboard nor any other port", async (browser) => {
    vi.stubEnv("WHEELHOUSE_BROWSER", browser);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.resetModules();
    const { withApp } = await import("./fixtures/apps");
    const [dashboard, other] = [await serve(), await serve()];
    let connections = 0;
    for (const { server } of [dashboard, other]) server.on("connection", () => connections++);
    const udp = createSocket("udp4").on("message", () => connections++);
    await once(udp.bind(0, "127.0.0.1"), "listening");
    onTestFinished(() => void udp.close());
    const hosts = [`127.0.0.1:${dashboard.port}`, `localhost:${other.port}`, `app.localhost:${other.port}`];
    const sandbox = makeSandbox(notesApp());

    let downloaded;
    const look = async ({ newPage, origin, refusedHosts }) => {
      const page = await newPage("desktop");
      await page.goto(`${origin}/back`);
      expect(page.url()).toBe(`${origin}/`);
      // The browser has requests of its own to make about such a form, which must not be listed as the page's.
      await page.goto(`${origin}/sign-in`);
      expect(await page.evaluate(hearOwnSocket)).toBe("hi");
      for (const host of hosts) await page.evaluate(askEveryWay, host);
      await page.evaluate(callByUdp, udp.address().port);
      expect(await page.evaluate(async (to) => (await fetch(`/call?to=${to}`)).text(), dashboard.url)).toBe("failed");
      const [download] = await Promise.all([page.waitForEvent("download"), page.goto(`${origin}/file`).catch(String)]);
      // A page chooses neither the folder nor the name of what it downloads.
      downloaded = await download.path();
      expect(downloaded).toMatch(/playwright-artifacts-\w+\/[\da-f-]{36}$/);
      await page.goto(`${origin}/away?to=${dashboard.url}`).catch(String);
      await expect(page.goto(pathToFileURL(`${sandbox.folder}/package.json`).href)).rejects.toThrow("ACCESS_DENIED");
      return refusedHosts();
    };
    expect(must(await withApp({ sandbox, spec: notesSpec }, (app) => app.visit(look))).sort()).toEqual(
      hosts.toSorted(),
    );
    expect([connections, existsSync(downloaded)]).toEqual([0, false]);

    const site = await serve(({ url }, response) => {
      const location = url.split("?to=")[1];
      response.writeHead(location ? 302 : 200, location ? { location } : {}).end("Shop");
    });
    const page = await ordinary.newPage();
    await page.goto(site.url);
    await page.evaluate(callByUdp, udp.address().port);
    await expect.poll(() => connections).toBeGreaterThan(0);
    await page.evaluate(askEveryWay, hosts[0]);
    await expect.poll(() => dashboard.requests.toSorted()).toEqual(everyWay);
    await page.close();
  });

  test("the page and the app reach an allowed host, and a visit lists only its own refusals", async () => {
    const { dialled, lookups } = await serveSites({ "shop.test": [shopAddress] });
    const sandbox = { ...makeSandbox(notesApp()), allowedHosts: ["shop.test"] };
    await withApp({ sandbox, spec: notesSpec }, async (app) => {
      const seen = await app.visit(async ({ newPage, origin, refusedHosts }) => {
        const page = await newPage("phone");
        const texts = [];
        for (const url of ["http://shop.test/", `${origin}/call?to=http://shop.test/`]) {
          texts.push(await (await page.goto(url)).text());
        }
        await page.goto(`${origin}/call?to=http://by-app.test/`);
        await page.goto("http://by-page.test/").catch(String);
        return { texts, refused: refusedHosts().sort() };
      });
      expect(must(seen)).toEqual({ texts: ["reached", "reached"], refused: ["by-app.test", "by-page.test"] });
      expect(must(await app.visit(async ({ refusedHosts }) => refusedHosts()))).toEqual([]);
    });
    expect(new Set(dialled)).toEqual(new Set([`${shopAddress}:80`]));
    expect(new Set(lookups)).toEqual(new Set(["shop.test"]));
  });

  test("a preview is live in the owner's browser, without the dashboard's cookie or a way to call it", async () => {
    const cookie = "wheelhouse-0123456789ab=secret";
    const dashboard = await serve((_, response) => response.writeHead(200, { "set-cookie": cookie }).end("Signed in"));
    const preview = must(await startPreview({ sandbox: makeSandbox(notesApp()), spec: notesSpec }));
    onTestFinished(preview.stop);
    const page = await ordinary.newPage();
    onTestFinished(() => page.close());
    await page.goto(dashboard.url);
    await page.goto(preview.url);
    expect(await page.context().cookies()).toHaveLength(1);
    expect(await page.context().cookies(preview.url)).toEqual([]);
    expect(await page.evaluate(hearOwnSocket)).toBe("hi");

    // The app sends a policy of its own that allows everything.
    await page.evaluate(askEveryWay, `127.0.0.1:${dashboard.port}`);
    expect(dashboard.requests.filter((url) => everyWay.includes(url))).toEqual([]);

    await page.evaluate(`document.cookie = "${cookie}"; document.cookie = "basket=3"`);
    expect((await (await page.reload()).json()).cookie).toBe("basket=3");
    expect((await fetch(`http://127.0.0.1:${new URL(preview.url).port}/`)).status).toBe(403);

    await page.goto(`${preview.url}quit`).catch(String);
    expect(await preview.ended).toBe("Your app stopped by itself.");
  });
});

test("each visit starts from the seeded data, and the copy is left as it was found", async () => {
  const sandbox = { ...makeSandbox(notesApp("4100, '0.0.0.0'")), variables: { SHOP: "Ann's $shop" } };
  await withApp({ sandbox, spec: notesSpec, seed: 'printf %s "$SHOP" >> notes.txt' }, async (app) => {
    // Asked for at once, they still take turns.
    const visits = await Promise.all([textAt(app, "/add"), textAt(app, "/")]);
    expect(visits.map((text) => JSON.parse(text))).toMatchObject([
      { memory: ["added"], file: "Ann's $shopadded", port: 4100 },
      { memory: [], file: "Ann's $shop", shop: "Ann's $shop" },
    ]);
  });
  expect(readdirSync(sandbox.folder).sort()).toEqual(["package.json", "server.js"]);
});

test.each([true, false])(
  "a staged app's tree ends, and no other; its port is free (confined: %s)",
  async (confined) => {
    const [mark, bystander] = [newMark(), newMark()];
    const neighbour = spawn("sleep", [bystander.split(" ")[1]]);
    onTestFinished(() => void neighbour.kill());
    const stop = new AbortController();
    const sandbox = { ...makeSandbox(notesApp("0, '127.0.0.1'")), confined, signal: stop.signal };
    const start = `trap '' TERM; (sh -c '${mark}' &); node server.js`;

    const { port } = await withApp({ sandbox, spec: specOf(start) }, async (app) => {
      if (!confined) return JSON.parse(await textAt(app, "/"));
      const cutShort = await app.visit(() => {
        expect(isRunning(mark)).toBe(true);
        stop.abort();
        return new Promise(() => {});
      });
      expect(cutShort.problem.cause).toContain("told to stop");
      await expect.poll(() => isRunning(mark)).toBe(false);
      // Its port was never on this computer's loopback.
      return {};
    });

    expect([isRunning(mark), isRunning(bystander)]).toEqual([false, true]);
    if (!confined) await once((await listening(port)).close(), "close");
  },
);

async function listening(port) {
  const server = createServer();
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

test("an app that will not start gives the cause, and is tried once", async () => {
  const sandbox = makeSandbox({ ...notesApp(), "server.js": "require('left-out').listen(1)" });
  const order = { sandbox, spec: notesSpec, seed: "echo tried >> ../scratch/tries" };
  const [first, second] = await withApp(order, ({ visit }) => Promise.all([visit(fail), visit(fail)]));
  expect(first.problem).toMatchObject({
    cause: "Your app stopped before it showed a page. A file or an outside part that it needs is missing.",
    details: expect.stringContaining("Cannot find module 'left-out'"),
  });
  expect(second).toEqual(first);
  expect(readFileSync(path.join(sandbox.scratch, "tries"), "utf8")).toBe("tried\n");
});

async function fail() {
  throw new Error("There was nothing to visit.");
}

test("no pages and a failed seed are told apart, and nothing starts without a visit", async () => {
  const visitOnce = (files, order) => withApp({ sandbox: makeSandbox(files), ...order }, ({ visit }) => visit(fail));
  expect((await visitOnce({ "lib.js": "" }, { spec: emptySpec })).problem.cause).toContain("no pages");
  expect(
    (await visitOnce({ "index.html": "" }, { spec: specOf(), seed: "echo no table; exit 2" })).problem,
  ).toMatchObject({
    cause: "Your app’s test data could not be added.",
    details: expect.stringMatching(/\nno table\nExit code: 2/),
  });
  const sandbox = makeSandbox(notesApp());
  await withApp({ sandbox, spec: notesSpec, seed: "true" }, async () => {});
  expect(existsSync(sandbox.scratch)).toBe(false);
});

test("one browser serves a process, which exits without waiting for it; a missing one is named", async () => {
  const { root, ...sandbox } = makeSandbox({ "index.html": "" });
  const contents = `import { openApp } from "./open-app";
    const look = () => {
      const app = openApp(${JSON.stringify({ sandbox, spec: specOf() })});
      return app.visit(async (visit) => (await visit.newPage("phone")).context().browser()).finally(app.close);
    };
    process.env.WHEELHOUSE_BROWSER = "gone";
    const { problem } = await look();
    process.env.WHEELHOUSE_BROWSER = ${JSON.stringify((await findBrowser()).path)};
    const [first, second] = [await look(), await look()];
    process.on("exit", () => console.log(JSON.stringify([problem.cause, first.value === second.value, first.value.isConnected()])));`;
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    ...{ bundle: true, write: false, packages: "external", platform: "node", format: "esm" },
  }).outputFiles;
  // The browser's profile lands here, which is how its processes are known.
  const TMPDIR = path.join(root, "t");
  mkdirSync(TMPDIR);
  const engine = spawn(process.execPath, ["--input-type=module"], {
    cwd: import.meta.dirname,
    env: { ...process.env, TMPDIR },
  });
  engine.stdin.end(bundle.text);
  const [said, [exitCode]] = await Promise.all([engine.stdout.toArray(), once(engine, "exit")]);
  expect([exitCode, JSON.parse(said.join(""))]).toEqual([0, [expect.stringContaining("no browser"), true, true]]);
  await expect.poll(() => isRunning(`${path.basename(root).slice(-6)}/t/playwright`)).toBe(false);
});
