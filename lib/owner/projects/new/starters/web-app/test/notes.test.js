import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp } from "../support/start-app.js";

test("a note can be added and removed", async (t) => {
  const app = await startApp(t);
  const added = await app.post("/notes", { text: "Buy milk" });
  assert.match(added.text, /Buy milk/);
  const [, id] = added.text.match(/name="id" value="([^"]+)"/);
  assert.doesNotMatch((await app.post("/notes/remove", { id })).text, /Buy milk/);
});

test("an empty note is refused", async (t) => {
  const app = await startApp(t);
  const { status, text } = await app.post("/notes", { text: "  " });
  assert.equal(status, 422);
  assert.match(text, /Write something first/);
});

test("a note is shown as text, never run as code", async (t) => {
  const app = await startApp(t);
  assert.match((await app.post("/notes", { text: "<script>" })).text, /&lt;script&gt;/);
});

test("another website cannot add a note", async (t) => {
  const app = await startApp(t);
  assert.equal((await app.post("/notes", { text: "Spam" }, { "sec-fetch-site": "cross-site" })).status, 403);
});
