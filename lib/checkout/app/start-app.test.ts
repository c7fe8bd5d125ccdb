import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { connect, createServer } from "node:net";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeSandbox, serve, writeFiles } from "../../sandbox/fixtures/make-sandbox";
import { offerOnSockets } from "../../sandbox/server/offer-on-sockets";
import { specOf } from "../fixtures/make-checkout";
import { startPreview } from "../preview/start-preview";
import { isRunning, must, notesApp } from "./fixtures/apps";
import { keepFresh } from "./keep-fresh";
import { saveFiles } from "./saved-files";
import { startApp } from "./start-app";

const hasIpv6 = Object.values(networkInterfaces()).some((each) => each.some(({ address }) => address === "::1"));

/** Asks as a browser would, except that the path goes out untidied. */
async function previewOf(sandbox, start = undefined, options = {}) {
  const preview = must(await startPreview({ sandbox, spec: specOf(start) }, options));
  onTestFinished(preview.stop);
  const { host, port } = new URL(preview.url);
  const ask = async (path, headers = {}) => {
    const [answer] = await once(get({ host: "127.0.0.1", port, path, headers: { host, ...headers } }), "response");
    return { status: answer.statusCode, headers: answer.headers, text: (await answer.toArray()).join("") };
  };
  return { ...preview, port: Number(port), ask };
}

test("the preview's port is taken, so another is chosen and the holder lives", async () => {
  const holder = await serve();
  const sandbox = makeSandbox({ "index.html": "Shop" });
  const preview = await previewOf(sandbox, undefined, { port: holder.port });
  expect(preview.port).not.toBe(holder.port);
  expect((await preview.ask("/")).text).toBe("Shop");
  await preview.stop();
  expect(await preview.ended).toBe("The preview was closed.");
  expect(await (await fetch(holder.url)).text()).toBe("reached");
  expect((await previewOf(sandbox, undefined, { port: preview.port })).port).toBe(preview.port);
});

test.runIf(hasIpv6)("a port that is held only on ::1, where a browser looks first, is taken too", async () => {
  const holder = createServer();
  await once(holder.listen(0, "::1"), "listening");
  onTestFinished(() => void holder.close());
  const { port } = holder.address();
  expect((await previewOf(makeSandbox({ "index.html": "" }), undefined, { port })).port).not.toBe(port);
});

test("a plain site is served with no set-up, and nothing hidden or outside it is", async () => {
  const files = {
    "index.html": "Home",
    "src/café menu.js": "export {}",
    "about.html": "About",
    "help/index.html": "Help",
  };
  const sandbox = makeSandbox({ ...files, ".env": "secret", ".git/config": "secret" });
  writeFiles(sandbox.root, { "outside.txt": "secret" });
  for (const [link, target] of Object.entries({
    out: "../outside.txt",
    up: "..",
    shown: ".env",
    alias: "about.html",
  })) {
    symlinkSync(target, path.join(sandbox.folder, link));
  }
  const { ask } = await previewOf(sandbox);

  expect((await ask("/src/caf%C3%A9%20menu.js?v=1")).headers["content-type"]).toBe("text/javascript; charset=utf-8");
  for (const [url, text] of Object.entries({ "/": "Home", "/about": "About", "/alias": "About", "/help/": "Help" })) {
    expect(await ask(url)).toMatchObject({ status: 200, text });
  }
  expect((await ask("//help?a=1")).headers.location).toBe("/help/?a=1");
  const closed =
    "/.env /%2eenv /.git/config /out /up/outside.txt /shown /../outside.txt /..%2foutside.txt /src/ /%00 /%zz";
  for (const url of closed.split(" ")) expect([url, (await ask(url)).status]).toEqual([url, 404]);
  expect((await ask("/", { host: "shop.example" })).status).toBe(403);
  expect((await ask("/about.html", { "service-worker": "script" })).status).toBe(403);
});

test("of an app's two ports, the one with pages is shown, even when it opens later and not on PORT", async () => {
  const start = `node -e '
    http.createServer((_, r) => r.writeHead(200, { "content-type": "application/json" }).end("{}")).listen(process.env.PORT);
    setTimeout(() => http.createServer((_, r) => r.end("Shop")).listen(5173, "${hasIpv6 ? "::1" : "127.0.0.1"}"), 300)'`;
  expect((await (await previewOf(makeSandbox(), start)).ask("/")).text).toBe("Shop");
});

test("a port that an app opens for its own workers, while it builds the page, is left alone", async () => {
  const start = `node -e 'let said = "Alone";
    http.createServer((_, r) => {
      net.createServer(() => (said = "Disturbed")).listen(0);
      setTimeout(() => r.end(said), 300);
    }).listen(3000)'`;
  expect((await (await previewOf(makeSandbox(), start)).ask("/")).text).toBe("Alone");
});

test("a service's port is never taken for that of an app that is slow to start", async () => {
  const service = await serve();
  const { links, close } = await offerOnSockets([{ port: 5432, hosts: [] }], async () =>
    connect(service.port, "127.0.0.1"),
  );
  onTestFinished(close);
  const start = `sleep 1; node -e 'http.createServer(async (_, r) => r.end("Shop " + await (await fetch("http://localhost:5432/own")).text())).listen(3000)'`;
  expect((await (await previewOf({ ...makeSandbox(), services: links }, start)).ask("/")).text).toBe("Shop reached");
  expect(new Set(service.requests)).toEqual(new Set(["/own"]));
});

test("a large answer arrives whole, though the app hangs up long before it has been read", async () => {
  const start = `node -e 'http.createServer((_, r) => r.end("x".repeat(3e6))).listen(0)'`;
  const { ask } = await previewOf(makeSandbox(), start);
  const answers = await Promise.all(Array.from({ length: 12 }, () => ask("/")));
  expect(answers.map(({ text }) => text.length)).toEqual(Array(12).fill(3e6));
});

test("an app that never listens is ended at the time limit, with what it said", async () => {
  const mark = `sleep 300.${process.pid}`;
  const spec = specOf(`echo waiting for $((40 + 2)); ${mark}`);
  const { problem } = await startApp({ sandbox: makeSandbox(), spec }, { patienceMs: 2000 });
  expect(problem.cause).toBe("Your app started, but showed no page in time.");
  expect(problem.details).toContain("waiting for 42");
  expect(isRunning(mark)).toBe(false);
});

test("a development server is started again only when a visit could have changed something", async () => {
  const sandbox = makeSandbox(notesApp());
  const spec = specOf("node server.js", "dev-server");
  const [part] = spec.parts;
  const fresh = keepFresh({ sandbox, spec }, makeSandbox().folder);
  onTestFinished(fresh.close);
  const first = must(await fresh.take());
  fresh.note(part, { method: "GET", url: "/basket", headers: {} });
  fresh.note(part, { method: "GET", url: "/_next/hmr", headers: { upgrade: "websocket" } });
  writeFiles(sandbox.folder, { ".next/cache": "" });
  expect(must(await fresh.take())).toBe(first);

  fresh.note(part, { method: "POST", url: "/basket", headers: {} });
  const second = must(await fresh.take());
  expect(second).not.toBe(first);
  writeFiles(sandbox.folder, { "notes.txt": "written" });
  expect(must(await fresh.take())).not.toBe(second);
});

test("files are put back whatever was done to them, and never through a link", async () => {
  const { root, folder } = makeSandbox({ "data/notes": "one", "same-size": "aaa", "run.sh": "", gone: "here" });
  const at = (file) => path.join(folder, file);
  chmodSync(at("run.sh"), 0o755);
  symlinkSync("gone", at("link"));
  for (const name of ["store", "owners"]) mkdirSync(path.join(root, name));
  const putBack = await saveFiles([folder], path.join(root, "store"));

  for (let round = 0; round < 2; round++) {
    for (const file of ["data", "gone", "link", "run.sh"]) rmSync(at(file), { recursive: true });
    symlinkSync(path.join(root, "owners"), at("data"));
    writeFiles(folder, { "same-size": "bbb", "uploads/a/b": "new", "gone/below": "a folder now" });
    await putBack();
    expect(readdirSync(folder).sort()).toEqual(["data", "gone", "link", "run.sh", "same-size"]);
    expect(["data/notes", "same-size", "gone"].map((file) => readFileSync(at(file), "utf8"))).toEqual([
      "one",
      "aaa",
      "here",
    ]);
    expect([readlinkSync(at("link")), statSync(at("run.sh")).mode & 0o777]).toEqual(["gone", 0o755]);
    expect(readdirSync(path.join(root, "owners"))).toEqual([]);
  }
});
