// Runs an app's services. The engine steers them on PORT, with one line of JSON for each request and each answer.
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import shiftDate from "../../../sandbox/scripts/shift-date.cjs";
import { listen } from "./listen.mjs";
import { settings } from "./packages.mjs";

/**
 * What the `open()` of a service's `program/open.mjs` gives.
 * @typedef {object} OpenService
 * @property {Record<string, import("node:net").Server>} servers By the names of its ports. Only those that the app needs will listen.
 * @property {Record<string, (...args: never[]) => unknown>} requests What else the engine may ask of it.
 * @property {() => Promise<boolean>} putBack Returns to the data that each check starts with. Gives whether any had changed.
 * @property {{ save: (slot: number) => unknown, restore: (slot: number) => unknown }} [aside] Keeps a set-up's data for later checks. Without it, set-ups are run each time.
 * @property {(offsetMs: number) => unknown} [setClock] For a clock other than this program's own.
 * @property {() => unknown} stop
 */

// A sign-in's token must be made and judged by the clock that the app and its pages have.
let clockOffsetMs = 0;
shiftDate(() => clockOffsetMs);

/** @type {OpenService[]} */
const services = [];
for (const program of settings.programs) services.push(await (await import(pathToFileURL(program).href)).open());

/** @type {Record<string, number>} */
const ports = {};
for (const [name, server] of services.flatMap(({ servers }) => Object.entries(servers))) {
  const wanted = settings.ports[name];
  if (wanted !== undefined) ports[name] = await listen(server, wanted);
}

/** @type {OpenService["requests"]} */
const requests = {
  ...Object.fromEntries(services.flatMap((service) => Object.entries(service.requests))),
  ports: () => ports,
  putBack: async () => (await Promise.all(services.map((service) => service.putBack()))).includes(true),
  /** @param {number} slot */
  async setAside(slot) {
    const canAll = services.every(({ aside }) => aside);
    if (canAll) await Promise.all(services.map(({ aside }) => aside?.save(slot)));
    return canAll;
  },
  bringBack: (/** @type {number} */ slot) => Promise.all(services.map(({ aside }) => aside?.restore(slot))),
  /** @param {number} offsetMs */
  async setClock(offsetMs) {
    clockOffsetMs = offsetMs;
    await Promise.all(services.map((service) => service.setClock?.(offsetMs)));
  },
  stop: () => Promise.all(services.map((service) => service.stop())),
};

const control = createServer({ noDelay: true }, async (socket) => {
  socket.on("error", () => socket.destroy());
  try {
    for await (const line of createInterface({ input: socket })) {
      const { token, name, args } = JSON.parse(line);
      if (token !== settings.token) break;
      const answer = await (async () => ({ value: await requests[name]?.(.../** @type {never[]} */ (args)) }))().catch(
        (error) => ({ error: { message: error.message, code: error.code } }),
      );
      socket.write(`${JSON.stringify(answer)}\n`);
    }
  } catch {
    // Where loopback is shared, anything may knock.
  }
  socket.destroy();
});
await listen(control, Number(process.env.PORT));
