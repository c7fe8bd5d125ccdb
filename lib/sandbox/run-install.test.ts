import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { fetching, makeEnclosure, serve, writeFiles } from "./fixtures/make-enclosure";
import { serveRegistry } from "./fixtures/serve-registry";
import { runInstall } from "./run-install";

afterEach(() => vi.unstubAllEnvs());

const manifest = { "package.json": '{ "dependencies": { "greet": "1.0.0" } }' };
const installAndUse = "npm install --silent && node -p 'require(`greet`)'";

/** Prints the proxy's status for a plain request to that address, and for a tunnel to it. */
const askProxy = `const url = new URL(process.argv[1]);
  http.get(process.env.HTTP_PROXY, { path: url.href }, (plain) =>
    http.request(process.env.HTTP_PROXY, { method: "CONNECT", path: url.host }).end().on("connect", (tunnel) => {
      console.log(plain.statusCode + " " + tunnel.statusCode); process.exit() }))`;

test.each([true, false])("installs from the user's registry and fills the cache (confined: %s)", async (confined) => {
  await serveRegistry();
  const enclosure = { ...makeEnclosure(manifest), confined };
  expect((await runInstall(enclosure, installAndUse)).output).toBe("hello\n");
  expect(readdirSync(enclosure.cache)).toContain("npm");
});

test("an install cannot reach the dashboard's port, its database or its token", async () => {
  const registry = await serveRegistry();
  const dashboard = await serve();
  const enclosure = makeEnclosure();
  vi.stubEnv("WHEELHOUSE_HOME", enclosure.root);
  writeFiles(enclosure.root, { token: "the token", "wheelhouse.db": "the rows" });

  expect((await runInstall(enclosure, fetching(dashboard.url))).exitCode).toBe(1);
  expect(await runInstall(enclosure, ["node", "-e", askProxy, dashboard.url])).toMatchObject({
    output: "403 403\n",
    refusedHosts: [`127.0.0.1:${dashboard.port}`],
  });
  expect((await runInstall(enclosure, ["node", "-e", askProxy, `${registry.url}greet`])).output).toBe("200 200\n");
  expect((await runInstall(enclosure, "cat ../token ../wheelhouse.db")).output).not.toMatch(/the token|the rows/);
  expect(dashboard.requests).toEqual([]);
});

test("the user's settings arrive without their credentials", async () => {
  const { url, port } = await serve();
  const enclosure = makeEnclosure();
  writeFiles(enclosure.root, {
    npmrc: `@shop:registry=${url}shop/\n//127.0.0.1:${port}/shop/:_authToken=hunter2`,
    "wheels/a.whl": "",
  });
  vi.stubEnv("npm_config_userconfig", path.join(enclosure.root, "npmrc"));
  vi.stubEnv("PIP_INDEX_URL", `http://me:hunter2@127.0.0.1:${port}/simple`);
  vi.stubEnv("PIP_FIND_LINKS", new URL(`file://${enclosure.root}/wheels`).href);
  const { output } = await runInstall(enclosure, 'env; cat "$npm_config_userconfig" ../npmrc; ls ../wheels');
  expect(output.split("\n")).toEqual(
    expect.arrayContaining([`@shop:registry=${url}shop/`, `PIP_INDEX_URL=${url}simple`, "a.whl"]),
  );
  expect(output).not.toContain("hunter2");
});

test("goes through the user's own proxy", async () => {
  const registry = await serveRegistry();
  const upstream = await serve();
  const asked = new Set();
  upstream.server.on("connect", ({ url, headers }, client) => {
    asked.add(`${url} ${headers["proxy-authorization"]}`);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const remote = connect(registry.port, "127.0.0.1").on("error", () => {});
    client
      .on("error", () => {})
      .pipe(remote)
      .pipe(client);
  });
  vi.stubEnv("npm_config_registry", "http://packages.test/");
  vi.stubEnv("npm_config_https_proxy", `http://me:pw@127.0.0.1:${upstream.port}`);
  expect((await runInstall(makeEnclosure(manifest), installAndUse)).output).toBe("hello\n");
  expect([...asked]).toEqual([`packages.test:80 Basic ${btoa("me:pw")}`]);
});

test("a Yarn 1 lockfile names the user's registry during the install, and is then put back", async () => {
  const { url } = await serveRegistry();
  const lock = 'greet@1.0.0:\n  resolved "https://elsewhere.test/greet/-/greet-1.0.0.tgz#abc"\n';
  const enclosure = makeEnclosure({ "yarn.lock": lock });
  expect((await runInstall(enclosure, "cat yarn.lock")).output).toContain(`"${url}greet/-/greet-1.0.0.tgz#abc"`);
  expect(readFileSync(path.join(enclosure.folder, "yarn.lock"), "utf8")).toBe(lock);
});
