import { once } from "node:events";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { inHome } from "../../store/paths";
import { admit } from "./access";
import { isOwner, keyHeader, ownerKey, picturesPass } from "./credentials";
import { newLaunch, ownUserLink, signInLink } from "./links";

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
  ["public", "GET", "/_next/static/chunks/app/%5BgoalId%5D/%40page-1a.js?v=1", { cookie: undefined }],
  ["public", "GET", "/icon.svg", { cookie: undefined }],
  ["public", "GET", "/manifest.webmanifest", { cookie: undefined }],
  ["signed-out", "GET", "/icon.svg/../settings", { cookie: undefined }],
  ["signed-out", "GET", "/_next/static/../../settings", { cookie: undefined }],
  ["signed-out", "GET", "/_next/static/%2e%2e/%2e%2e/settings", { cookie: undefined }],
  ["signed-out", "GET", "/pictures/abc", { cookie: undefined }],
  ["signed-out", "POST", "/sign-in/pass?for=/", { origin: "http://127.0.0.1:4000", cookie: undefined }],
  ["sign-in-browser", "GET", link, { accept: "text/html,*/*", cookie: undefined }],
  ["signed-out", "GET", "/", { cookie: "%;=;%zz" }],
  ["signed-out", "POST", link, { origin: "http://127.0.0.1:4000", cookie: undefined }],
  ["old-link", "GET", "/sign-in", { cookie: undefined }],
  ["sign-in", "GET", "/sign-in?token=old", {}],
])("%s: %s %s with %o", (expected, method, url, change) => {
  const admission = admit({ method, url, headers: { host, cookie, ...change } }, launch);
  expect(admission.why ?? admission.kind).toBe(expected);
});

test("a browser leaves port 80 out of Host", () => {
  expect(admit({ method: "GET", headers: { host: "localhost", cookie } }, newLaunch(80)).kind).toBe("enter");
});

test("two homes keep two cookies, and neither opens the other", () => {
  const other = signInToNewHome();
  expect(other.split("=")[0]).not.toBe(cookie.split("=")[0]);
  expect(isOwner({ cookie })).toBe(false);
  expect(isOwner({ cookie: `${cookie}; ${other}` })).toBe(true);
});

test("only the owner can read the secret, and deleting it signs the browser out", () => {
  expect(statSync(inHome("owner-secret")).mode & 0o777).toBe(0o600);
  rmSync(inHome("owner-secret"));
  expect(isOwner({ cookie })).toBe(false);
});

test("an emptied secret does not let in a browser with no cookie", () => {
  writeFileSync(inHome("owner-secret"), "");
  expect(isOwner({})).toBe(false);
});

test("the secret of 0.1.0, which other servers may have been sent, is replaced", () => {
  writeFileSync(inHome("owner-secret"), "a".repeat(64));
  expect(isOwner({ key: "a".repeat(64) })).toBe(false);
  expect(readFileSync(inHome("owner-secret"), "utf8")).not.toContain("a".repeat(64));
});

test("a pass reads one path for two minutes, and the pictures' pass only pictures", () => {
  const visit = (method, url, more) =>
    admit({ method, url, headers: { host, origin: `http://${host}`, ...more } }, launch);
  const { pass } = visit("POST", "/sign-in/pass?for=/activity", { [keyHeader]: ownerKey() });
  expect(visit("GET", `/activity?who=you&pass=${pass}`)).toEqual({ kind: "enter", url: "/activity?who=you" });
  expect(visit("GET", `/pictures/abc?pass=${picturesPass()}`).kind).toBe("enter");
  const refused = [
    visit("POST", `/activity?pass=${pass}`),
    visit("GET", `/settings?pass=${pass}`),
    visit("GET", `/sign-in?token=${pass}`),
    visit("GET", `/settings?pass=${picturesPass()}`),
    visit("GET", `/pictures/../settings?pass=${picturesPass()}`),
    visit("POST", `/pictures/abc?pass=${picturesPass()}`),
  ];
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 121_000);
  refused.push(visit("GET", `/activity?pass=${pass}`));
  clock.mockRestore();
  expect(refused.map(({ kind }) => kind)).toEqual(Array(7).fill("refuse"));
});

test.runIf(process.platform === "linux")("the link for a command line works once, and for no other user", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const client = connect(server.address().port, "127.0.0.1");
  const [socket] = await once(server, "connection");
  onTestFinished(() => void [client.destroy(), server.close()]);
  const url = `/sign-in${new URL(ownUserLink(signInLink(launch))).search}`;
  const follow = () => admit({ method: "GET", url, headers: { host }, socket }, launch).kind;

  expect(url).not.toContain(launch.token);
  const anotherUser = process.getuid() + 1;
  const user = vi.spyOn(process, "getuid").mockReturnValue(anotherUser);
  const asAnother = follow();
  user.mockRestore();
  expect([asAnother, follow(), follow()]).toEqual(["refuse", "sign-in", "refuse"]);
});
