import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createApp } from "../src/app.js";

/** Starts the app with empty data for the length of one test. `get` and `post` give `{ status, text }`. */
export async function startApp(test) {
  const dataFolder = await mkdtemp(path.join(tmpdir(), "app-test-"));
  const app = createApp({ dataFolder }).listen(0, "127.0.0.1");
  await once(app, "listening");
  test.after(async () => {
    app.close().closeAllConnections();
    await rm(dataFolder, { recursive: true });
  });

  const send = async (address, options) => {
    const response = await fetch(`http://127.0.0.1:${app.address().port}${address}`, options);
    return { status: response.status, text: await response.text() };
  };
  return {
    get: (address) => send(address),
    post: (address, fields, headers) => send(address, { method: "POST", body: new URLSearchParams(fields), headers }),
  };
}
