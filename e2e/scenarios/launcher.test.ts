import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:net";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { defaultPort } from "../../lib/cli/choose-port";
import { inPackage } from "../../lib/store/paths";
import { bin, launchWheelhouse } from "../support/launch-wheelhouse";
import { servicesOf, stillAlive } from "../support/processes";
import { request, signIn, statusOf } from "../support/request";
import { temporaryFolder } from "../support/temporary-folder";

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

async function expectGone(services) {
  expect(Object.values(services)).toEqual([expect.any(Number), expect.any(Number)]);
  await expect.poll(() => stillAlive(Object.values(services))).toEqual([]);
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

test("a dashboard or a worker that dies is started again, and the browser stays signed in", async () => {
  const wheelhouse = await launch();
  const cookie = await signIn(wheelhouse.signInLink);
  const first = await servicesOf(wheelhouse.pid);
  for (const pid of Object.values(first)) process.kill(pid, "SIGKILL");
  await expectGone(first);

  await expect.poll(() => statusOf(wheelhouse.url, { headers: { cookie } })).toBeLessThan(400);
  const second = await servicesOf(wheelhouse.pid);
  await wheelhouse.stop();
  await expectGone(second);
  const { exitCode, stderr } = await wheelhouse.ended;
  expect(exitCode).toBe(0);
  expect(stderr).toContain("The dashboard stopped by itself, and is being started again.");
  expect(stderr).toContain("The background worker stopped by itself, and is being started again.");
});

test("a second launcher on the same home leads to the first, unless the first was killed", async () => {
  const first = await launch();
  const second = await launch({ home: first.home });
  expect(await second.ended).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("is already running") });
  expect(second.url).toBe(first.url);
  expect(await statusOf(second.signInLink)).toBe(303);

  process.kill(first.pid, "SIGKILL");
  await first.ended;
  const third = await launch({ home: first.home });
  expect(await statusOf(third.signInLink)).toBe(303);
  await third.stop();
});

test("a restart keeps the browser signed in, and retires the old link", { tags: ["long"] }, async () => {
  const home = temporaryFolder();
  const before = await launch({ home });
  const cookie = await signIn(before.signInLink);
  await before.stop();

  const after = await launch({ home });
  expect(await statusOf(after.url, { headers: { cookie } })).toBeLessThan(400);
  expect(await statusOf(before.signInLink.replace(before.url, after.url))).toBe(401);
});

test.runIf(process.platform === "linux")("the browser is given a link of its own, even if it fails", async () => {
  const folder = temporaryFolder({ browser: '#!/bin/sh\necho "$1" > "$(dirname "$0")/opened"\nexit 1\n' });
  // With no desktop to ask, xdg-open turns to BROWSER.
  const noDesktop = { XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "" };
  const wheelhouse = await launch({ args: ["--port", "0"], env: { ...noDesktop, BROWSER: `${folder}/browser` } });
  const opened = async () => (await readFile(`${folder}/opened`, "utf8")).trim();
  await expect.poll(opened).toContain(`${wheelhouse.url}/sign-in?token=`);
  expect([await statusOf(await opened()), await statusOf(await opened())]).toEqual([303, 401]);
  expect(await statusOf(wheelhouse.signInLink)).toBe(303);
});
