import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { fetching, makeSandbox, serve, writeFiles } from "../fixtures/make-sandbox";
import { serveRegistry } from "../fixtures/serve-registry";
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
  const sandbox = { ...makeSandbox(manifest), confined };
  expect((await runInstall(sandbox, installAndUse)).output).toBe("hello\n");
  expect(readdirSync(sandbox.cache)).toContain("npm");
});

test("npm 12 is told to install as earlier ones do, unless the app lists which scripts may run", async () => {
  await serveRegistry();
  const settingsFor = async (files) => (await runInstall(makeSandbox(files), 'cat "$npm_config_userconfig"')).output;
  expect(await settingsFor(manifest)).toContain(
    "allow-git=all\nallow-remote=all\ndangerously-allow-all-scripts=true\n",
  );
  expect(await settingsFor({ "package.json": '{ "allowScripts": { "greet": false } }' })).not.toContain("all-scripts");
});

test("an install cannot reach the dashboard's port, its database or its token", async () => {
  const registry = await serveRegistry();
  const dashboard = await serve();
  const sandbox = makeSandbox();
  vi.stubEnv("WHEELHOUSE_HOME", sandbox.root);
  writeFiles(sandbox.root, { token: "the token", "wheelhouse.db": "the rows" });

  expect((await runInstall(sandbox, fetching(dashboard.url))).exitCode).toBe(1);
  expect(await runInstall(sandbox, ["node", "-e", askProxy, dashboard.url])).toMatchObject({
    output: "403 403\n",
    refusedHosts: [`127.0.0.1:${dashboard.port}`],
  });
  expect((await runInstall(sandbox, ["node", "-e", askProxy, `${registry.url}greet`])).output).toBe("200 200\n");
  expect((await runInstall(sandbox, "cat ../token ../wheelhouse.db")).output).not.toMatch(/the token|the rows/);
  expect(dashboard.requests).toEqual([]);
});

test("the user's settings arrive without their credentials", async () => {
  const { url, port } = await serve();
  const sandbox = makeSandbox();
  writeFiles(sandbox.root, {
    npmrc: `@shop:registry=${url}shop/\n//127.0.0.1:${port}/shop/:_authToken=hunter2`,
    "wheels/a.whl": "",
  });
  vi.stubEnv("npm_config_userconfig", path.join(sandbox.root, "npmrc"));
  vi.stubEnv("PIP_INDEX_URL", `http://me:hunter2@127.0.0.1:${port}/simple`);
  vi.stubEnv("PIP_FIND_LINKS", new URL(`file://${sandbox.root}/wheels`).href);
  const { output } = await runInstall(sandbox, 'env; cat "$npm_config_userconfig" ../npmrc; ls ../wheels');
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
  expect((await runInstall(makeSandbox(manifest), installAndUse)).output).toBe("hello\n");
  expect([...asked]).toEqual([`packages.test:80 Basic ${btoa("me:pw")}`]);
});

test("lockfiles name the user's registry during the install, and are then put back", async () => {
  const { url } = await serveRegistry();
  const at = (registry) => ({
    "yarn.lock": `greet@1.0.0:\n  resolved "${registry}greet/-/greet-1.0.0.tgz#abc"\n`,
    "web/bun.lock": `"@a/b": ["@a/b@1.0.0", "${registry}@a/b/-/b-1.0.0.tgz", {}, "sha512-a"],\r\n`,
    "apps/api/package-lock.json": `"resolved": "${registry}greet/-/greet-1.0.0.tgz",\n`,
    "api/pnpm-lock.yaml": `resolution: {integrity: a, tarball: ${registry}greet/-/greet-1.0.0.tgz}\n`,
  });
  const locks = at("https://mirror.test/team/cache/");
  const sandbox = makeSandbox(locks);
  expect((await runInstall(sandbox, ["cat", ...Object.keys(locks)])).output.split(/\r?\n/)).toEqual(
    Object.values(at(url)).join("").split(/\r?\n/),
  );
  for (const [file, text] of Object.entries(locks))
    expect(readFileSync(path.join(sandbox.folder, file), "utf8")).toBe(text);
});

test("only an app that uses Prisma may download its engines, and not offline", async () => {
  await serveRegistry();
  const engines = await serve();
  vi.stubEnv("PRISMA_ENGINES_MIRROR", engines.url);
  const ask = async (files) => (await runInstall(makeSandbox(files), ["node", "-e", askProxy, engines.url])).output;
  const usesPrisma = { "api/package.json": '{ "devDependencies": { "prisma": "6" } }' };
  vi.stubEnv("WHEELHOUSE_OFFLINE", "");
  expect([await ask(usesPrisma), await ask(manifest)]).toEqual(["200 200\n", "403 403\n"]);
  vi.stubEnv("WHEELHOUSE_OFFLINE", "1");
  expect(await ask(usesPrisma)).toBe("403 403\n");
});

test("Node has WebSocket, whatever other options it is given", async () => {
  const env = { NODE_OPTIONS: "--title=given" };
  const { output } = await runInstall(makeSandbox(), "node -p 'typeof WebSocket + ` ` + process.title'", { env });
  expect(output).toBe("function given\n");
});
