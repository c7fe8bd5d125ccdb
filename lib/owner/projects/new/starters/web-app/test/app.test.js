import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp } from "../support/start-app.js";

test("the home page and its styles load", async (t) => {
  const app = await startApp(t);
  assert.equal((await app.get("/")).status, 200);
  assert.equal((await app.get("/style.css")).status, 200);
});

test("a page that does not exist says so", async (t) => {
  const app = await startApp(t);
  const { status, text } = await app.get("/no-such-page");
  assert.equal(status, 404);
  assert.match(text, /Page not found/);
});

test("the app's own code is not served", async (t) => {
  const app = await startApp(t);
  assert.equal((await app.get("/..%2Fserver.js")).status, 404);
  assert.equal((await app.get("/server.js")).status, 404);
});
