// A request with no credential, a foreign Host or a foreign Origin is refused.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { closeDatabase, db, transact } from "../../lib/store/database/database";
import { inPackage } from "../../lib/store/paths";
import { launchWheelhouse } from "../support/launch-wheelhouse";
import { request, signIn, statusOf } from "../support/request";

let wheelhouse;
let owner;
beforeAll(async () => {
  wheelhouse = await launchWheelhouse();
  owner = { cookie: await signIn(wheelhouse.signInLink), origin: wheelhouse.url };
  vi.stubEnv("WHEELHOUSE_HOME", wheelhouse.home);
});
afterAll(async () => {
  await closeDatabase();
  await wheelhouse?.stop();
});

const port = () => Number(new URL(wheelhouse.url).port);

// Each is the owner's own request, with one thing wrong. All of them go to the test's own server.
const strangers = [
  ["no cookie", 401, () => ({ cookie: undefined })],
  ["a wrong cookie", 401, () => ({ cookie: owner.cookie.replace(/=.*/, `=${"0".repeat(64)}`) })],
  ["a foreign Host", 403, () => ({ host: `shop.example:${port()}` })],
  ["a foreign Origin", 403, () => ({ origin: "https://shop.example" })],
  ["the Origin of another port", 403, () => ({ origin: `http://127.0.0.1:${port() + 1}` })],
];

describe.each(["/", "/settings", "/live"])("GET %s", (path) => {
  test.each(strangers)("with %s is refused", async (_, status, wrong) => {
    expect(await statusOf(wheelhouse.url + path, { headers: { ...owner, ...wrong() } })).toBe(status);
  });

  test("is served to the owner, and cannot be framed", async () => {
    const response = (await request(wheelhouse.url + path, { headers: { cookie: owner.cookie } })).destroy();
    expect(response.statusCode).toBeLessThan(400);
    expect(response.headers["content-security-policy"]).toContain("frame-ancestors 'none'");
    expect(response.headers["referrer-policy"]).toBe("same-origin");
  });
});

test.each([
  ["icon.svg", "image/svg+xml"],
  ["manifest.webmanifest", "application/manifest+json"],
])("pages link to %s, which is served before sign-in too", async (file, type) => {
  expect(await text(await request(`${wheelhouse.url}/settings`, { headers: owner }))).toContain(`href="/${file}"`);
  for (const headers of [{}, owner]) {
    const response = await request(`${wheelhouse.url}/${file}`, { headers });
    expect([response.statusCode, response.headers["content-type"]]).toEqual([200, expect.stringContaining(type)]);
    expect(await text(response)).toBe(readFileSync(inPackage("public", file), "utf8"));
  }
});

describe("the server action that starts the practice project", () => {
  async function post(headers) {
    const { node } = JSON.parse(readFileSync(inPackage(".next/server/server-reference-manifest.json"), "utf8"));
    const [id, { workers }] = Object.entries(node).find(([, { exportedName }]) => /practice/i.test(exportedName));
    const page = Object.keys(workers)
      .find((name) => !name.includes("["))
      .replace(/^app|\/\(.*?\)|\/page$/g, "");
    const response = await request(wheelhouse.url + page, {
      method: "POST",
      headers: { "next-action": id, "content-type": "text/plain", ...headers },
      body: "[]",
    });
    await text(response);
    return response.statusCode;
  }

  test("does nothing for anyone else, and works for the owner", async () => {
    for (const [name, status, wrong] of [...strangers, ["no Origin", 403, () => ({ origin: undefined })]]) {
      expect(await post({ ...owner, ...wrong() }), name).toBe(status);
    }
    expect(await db().project.count()).toBe(0);

    expect(await post(owner)).toBeLessThan(400);
    expect(await db().project.count()).toBe(1);
  });
});

test("the link gives a program a cookie, and leads on to the first page", async () => {
  const { statusCode, headers } = (await request(wheelhouse.signInLink)).resume();
  expect([statusCode, headers.location]).toEqual([303, "/"]);
  expect(headers["set-cookie"][0]).toMatch(/; HttpOnly; SameSite=Lax/);
});

test("a wrong link sets nothing, and its page says how to get in", async () => {
  const response = await request(wheelhouse.signInLink.slice(0, -1));
  expect([response.statusCode, response.headers["set-cookie"]]).toEqual([401, undefined]);
  expect(await text(response)).toContain("Go to the window where you started Wheelhouse.");
});

test("the owner's event stream speaks on connect, and again when another process saves something", async () => {
  const response = await request(`${wheelhouse.url}/live`, { headers: owner });
  const beats = [];
  createInterface(response)
    .on("line", (line) => line.startsWith("data: ") && beats.push(Number(line.slice(6))))
    .on("error", () => undefined);
  await expect.poll(() => beats.length).toBeGreaterThan(0);

  // Far above anything that the worker's own saves could reach.
  await transact(() => db().pulse.upsert({ where: { id: 1 }, create: { id: 1, beat: 1e6 }, update: { beat: 1e6 } }));
  await expect.poll(() => beats.at(-1)).toBeGreaterThan(1e6);
  await sleep(600);
  expect(beats).toEqual([...new Set(beats)]);
  response.destroy();
});
