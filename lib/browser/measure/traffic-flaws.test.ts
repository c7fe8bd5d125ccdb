import { expect, test } from "vitest";
import { trafficFlaws } from "./traffic-flaws";

const origin = "http://app.localhost";
const own = (path, status, type = "fetch", reason = "") => ({ url: origin + path, status, type, reason });
const outside = (url, type) => ({
  url: `https://${url}`,
  status: null,
  type,
  reason: "net::ERR_TUNNEL_CONNECTION_FAILED",
});
const crash = ["TypeError: x is not a function"];

// A `?` marks a flaw that is in doubt.
test.each([
  ["a missing script", [own("/app.js?v=3", 404, "script")], [], [], "failed-request /app.js"],
  ["a missing favicon", [own("/favicon.ico", 404, "image")], ["Failed to load resource: 404"], [], ""],
  ["a dev server that bundles again", [own("/deps/a.js", 504, "script", "Outdated Optimize Dep")], [], [], ""],
  ["a dev server's socket", [], ["WebSocket connection to 'ws://app.localhost/_next/webpack-hmr' failed"], [], ""],
  ["the app's own socket", [], ["WebSocket connection to 'ws://app.localhost/chat' failed"], [], "page-error"],
  ["nobody signed in", [own("/api/me", 401)], ["AxiosError"], [], "?page-error"],
  [
    "a refused script",
    [outside("cdn.example/a.js", "script")],
    crash,
    ["cdn.example"],
    "?page-error, refused-host cdn.example",
  ],
  [
    "a refused font",
    [outside("cdn.example/a.woff", "font")],
    crash,
    ["cdn.example"],
    "page-error, refused-host cdn.example",
  ],
  [
    "an allowed host that is down",
    [outside("cdn.example/a.png", "image")],
    [],
    [],
    "outside-failure https://cdn.example/a.png",
  ],
  [
    "a server that was refused",
    [own("/rates", 500)],
    [],
    ["bank.example"],
    "?failed-request /rates, refused-host bank.example",
  ],
  ["a server that just fails", [own("/rates", 500)], [], ["telemetry.example"], "failed-request /rates"],
  ["a server that fails after a font was refused", [own("/rates", 500)], [], ["cdn.example"], "failed-request /rates"],
  ["a host that another page wanted", [], crash, ["cdn.example"], "page-error"],
])("%s", (_, failed, messages, refused, expected) => {
  const errors = messages.map((message) => ({ message, place: "" }));
  const { flaws } = trafficFlaws(
    { failed, errors, hostsAskedFor: new Set(["cdn.example"]), answer: { status: 200 } },
    origin,
    refused,
  );
  const told = flaws.map(
    ({ kind, cause, inDoubt }) => `${inDoubt ? "?" : ""}${kind}${kind === "page-error" ? "" : ` ${cause}`}`,
  );
  expect(told.join(", ")).toBe(expected);
});

test("a refused stylesheet puts the looks in doubt, unless it only holds fonts", () => {
  const isUnstyled = (url) => trafficFlaws({ failed: [outside(url, "stylesheet")], errors: [] }, origin, []).unstyled;
  expect([isUnstyled("cdn.example/bootstrap.css"), isUnstyled("fonts.example/css")]).toEqual([true, false]);
});
