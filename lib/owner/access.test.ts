import { rmSync, statSync, writeFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../e2e/support/temporary-folder";
import { inHome } from "../store/paths";
import { admit, isOwner, newLaunch } from "./access";

const launch = newLaunch(4000);
const host = "127.0.0.1:4000";
const link = `/sign-in?token=${launch.token}`;

function signInToNewHome() {
  vi.stubEnv("WHEELHOUSE_HOME", temporaryFolder());
  return admit({ method: "GET", url: link, headers: { host } }, launch).cookie.split(";")[0];
}

let cookie;
beforeEach(() => {
  cookie = signInToNewHome();
});

test.each([
  ["enter", "GET", "/", {}],
  ["enter", "HEAD", "/", { host: "LocalHost:4000" }],
  ["enter", "POST", "/", { origin: "http://127.0.0.1:4000" }],
  ["foreign-host", "GET", "/", { host: undefined }],
  ["foreign-host", "GET", "/", { host: "127.0.0.1" }],
  ["foreign-host", "GET", "/", { host: "127.0.0.1:4001" }],
  ["foreign-host", "GET", "/", { host: "preview.localhost:4000" }],
  ["foreign-host", "GET", link, { host: "localhost.shop.example:4000" }],
  ["foreign-origin", "GET", link, { origin: "https://shop.example" }],
  ["foreign-origin", "POST", "/", { origin: "null" }],
  ["foreign-origin", "POST", "/", { origin: "http://127.0.0.1:40001" }],
  ["foreign-origin", "POST", "/", {}],
  ["foreign-origin", "DELETE", "/", {}],
  ["signed-out", "GET", "/_next/static/chunk.js", { cookie: undefined }],
  ["signed-out", "GET", "/", { cookie: "%;=;%zz" }],
  ["signed-out", "POST", link, { origin: "http://127.0.0.1:4000", cookie: undefined }],
  ["old-link", "GET", "/sign-in", { cookie: undefined }],
  ["sign-in", "GET", "/sign-in?token=old", {}],
])("%s: %s %s with %o", (expected, method, url, change) => {
  const admission = admit({ method, url, headers: { host, cookie, ...change } }, launch);
  expect(admission.why ?? admission.kind).toBe(expected);
});

test("a browser leaves port 80 out of Host", () => {
  expect(admit({ method: "GET", headers: { host: "localhost", cookie } }, newLaunch(80))).toEqual({ kind: "enter" });
});

test("two homes keep two cookies, and neither opens the other", () => {
  const other = signInToNewHome();
  expect(other.split("=")[0]).not.toBe(cookie.split("=")[0]);
  expect(isOwner(cookie)).toBe(false);
  expect(isOwner(`${cookie}; ${other}`)).toBe(true);
});

test("only the owner can read the secret, and deleting it signs the browser out", () => {
  expect(statSync(inHome("owner-secret")).mode & 0o777).toBe(0o600);
  rmSync(inHome("owner-secret"));
  expect(isOwner(cookie)).toBe(false);
});

test("an emptied secret does not let in a browser with no cookie", () => {
  writeFileSync(inHome("owner-secret"), "");
  expect(isOwner(undefined)).toBe(false);
});
