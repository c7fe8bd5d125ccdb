import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:net";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { defaultPort } from "../lib/cli/choose-port";
import { inPackage } from "../lib/store/paths";
import { bin, launchWheelhouse } from "./support/launch-wheelhouse";
import { request, signIn, statusOf } from "./support/request";
import { temporaryFolder } from "./support/temporary-folder";

async function launch(options) {
  const wheelhouse = await launchWheelhouse(options);
  onTestFinished(wheelhouse.stop);
  return wheelhouse;
}

/** A server of the test's own. If the port is somebody else's already, that serves as well. */
async function occupy(port) {
  const server = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening").catch(() => undefined);
  return server;
}

async function livingProcesses() {
  const { stdout } = await execa("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], { lines: true });
  return stdout
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), command: args.join(" ") }));
}

/** The dashboard and the worker that descend from this process. */
async function servicesOf(ancestor) {
  const all = await livingProcesses();
  const below = (pid) => all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  const find = (bundle) => below(ancestor).find(({ command }) => command.includes(bundle)).pid;
  return { dashboard: find("dist/web/server.mjs"), worker: find("dist/worker/main.mjs") };
}

async function expectGone(services) {
  const left = async () => (await livingProcesses()).filter(({ pid }) => Object.values(services).includes(pid));
  await expect.poll(left, { timeout: 8000 }).toEqual([]);
}

test("a taken port that was asked for gets one plain line, and its holder lives", async () => {
  const holder = await occupy(0);
  const { port } = holder.address();
  const env = { WHEELHOUSE_HOME: temporaryFolder() };
  expect(await execa(bin, ["--port", String(port), "--no-open"], { env, reject: false })).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: `Port ${port} is already in use by another program. Close that program, or choose another with --port.`,
  });
  expect(holder.listening).toBe(true);
});

test("when only the default port is taken, another is chosen and named", async () => {
  await occupy(defaultPort);
  const wheelhouse = await launch({ args: ["--no-open"] });
  expect(await statusOf(wheelhouse.signInLink)).toBe(303);
  await wheelhouse.stop();
  const { stdout } = await wheelhouse.ended;
  expect(stdout).toContain(`Port ${defaultPort} is in use, so Wheelhouse is on port ${new URL(wheelhouse.url).port}.`);
});

test.each([
  ["SIGINT", 0],
  ["SIGTERM", 0],
  ["SIGHUP", 0],
  ["SIGKILL", undefined],
])("%s leaves no process behind, even with an event stream open", async (signal, exitCode) => {
  const wheelhouse = await launch();
  const services = await servicesOf(wheelhouse.pid);
  const stream = await request(`${wheelhouse.url}/live`, { headers: { cookie: await signIn(wheelhouse.signInLink) } });
  await once(stream, "data");

  process.kill(wheelhouse.pid, signal);
  await expectGone(services);
  expect((await wheelhouse.ended).exitCode).toBe(exitCode);
});

test("stopping `npm start` stops everything under it", async () => {
  const env = { WHEELHOUSE_HOME: temporaryFolder() };
  const npm = execa("npm", ["start", "--", "--port", "0", "--no-open"], { cwd: inPackage(), env, reject: false });
  onTestFinished(() => npm.kill());
  for await (const line of npm.iterable()) {
    if (!line.includes("/sign-in")) continue;
    const services = await servicesOf(npm.pid);
    npm.kill();
    await expectGone(services);
  }
  expect((await npm).stdout).toContain("/sign-in");
});

test.each(["dashboard", "worker"])("when the %s dies, the launcher says so and stops the rest", async (name) => {
  const wheelhouse = await launch();
  const services = await servicesOf(wheelhouse.pid);
  process.kill(services[name], "SIGKILL");
  expect(await wheelhouse.ended).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(`${name} stopped by itself`),
  });
  await expectGone(services);
});

test("a restart keeps the browser signed in, and retires the old link", async () => {
  const home = temporaryFolder();
  const before = await launch({ home });
  const cookie = await signIn(before.signInLink);
  await before.stop();

  const after = await launch({ home });
  expect(await statusOf(after.url, { headers: { cookie } })).toBeLessThan(400);
  expect(await statusOf(before.signInLink.replace(before.url, after.url))).toBe(401);
});

test.runIf(process.platform === "linux")("the browser is given the link, and failing to open is harmless", async () => {
  const folder = temporaryFolder({ browser: '#!/bin/sh\necho "$1" > "$(dirname "$0")/opened"\nexit 1\n' });
  // With no desktop to ask, xdg-open turns to BROWSER.
  const noDesktop = { XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "" };
  const wheelhouse = await launch({ args: ["--port", "0"], env: { ...noDesktop, BROWSER: `${folder}/browser` } });
  const opened = async () => (await readFile(`${folder}/opened`, "utf8")).trim();
  await expect.poll(opened, { timeout: 20_000 }).toBe(wheelhouse.signInLink);
  expect(await statusOf(wheelhouse.signInLink)).toBe(303);
});
