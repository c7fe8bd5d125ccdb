import { expect, test } from "vitest";
import { maxAllowedHosts, parseHost, parseHosts } from "./hosts";

test.each([
  ["  Shop.TEST. ", "shop.test"],
  ["HTTPS://me:pw@Pay.Shop.test:443/v1?key=1#top", "pay.shop.test"],
  ["wss://live.shop.test/socket", "live.shop.test"],
  ["//cdn.shop.test/a@2/b.js", "cdn.shop.test"],
  ["shop.test:80/basket", "shop.test"],
  ["• <https://shop.test>,", "shop.test"],
  ["bücher.test", "xn--bcher-kva.test"],
  ["例え。test", "xn--r8jz45g.test"],
  ["127.shop.test", "127.shop.test"],
])("%s is %s", (typed, host) => {
  expect(parseHost(typed)).toEqual({ ok: true, value: host });
});

test.each([
  ["is this computer", ["localhost", "http://LOCALHOST.:3000", "app.localhost", "127.0.0.1", "0x7f.1", "::1", "0"]],
  ["is a number", ["10.0.0.5", "192.168.1.1:80", "169.254.1.1", "[fe80::1]", "fd00::1", "203.0.113.9", "3405803785"]],
  ["your own network", ["printer.local", "db.internal", "nas.home.arpa"]],
  ["many sites", ["*", "*.shop.test", "https://*.shop.test"]],
  ["port 5432", ["db.shop.test:5432"]],
  ["is missing", ["", " - "]],
  ["not the name", ["shop", "my shop.test", "a..test", "-a.test", "me@shop.test", "ftp://shop.test", "/etc/a.b", "?"]],
  ["not the name", [`${"a".repeat(64)}.test`, `${"a.".repeat(130)}test`]],
])("refuses with “%s”", (cause, entries) => {
  for (const typed of entries) expect(parseHost(typed).problem?.cause, typed).toContain(cause);
});

test("a refusal repeats no password or key", () => {
  expect(parseHost("postgres://me:hunter2@db.shop.test/?key=hunter2").problem.cause).not.toContain("hunter2");
});

test("reads a pasted list", () => {
  const pasted =
    "\ufeff- A.test\r\n\r\n2) b.test,c.test; d.test\n* [x] https://e.test/css?w=400,700,https://f.test\n•a.test,";
  expect(parseHosts(pasted).value).toEqual(["a", "b", "c", "d", "e", "f"].map((name) => `${name}.test`));
  expect(parseHosts(" \n")).toEqual({ ok: true, value: [] });
  expect(parseHosts("a.test\n*.b.test").problem.cause).toContain("*.b.test");
});

test("states the limit", () => {
  const list = (length) => Array.from({ length }, (_, index) => `site${index}.test`).join("\n");
  expect(parseHosts(list(maxAllowedHosts)).ok).toBe(true);
  expect(parseHosts(list(maxAllowedHosts + 1)).problem.cause).toContain(`up to ${maxAllowedHosts}`);
});
