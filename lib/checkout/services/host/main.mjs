// Runs an app's services. The engine steers them on PORT, with one line of JSON for each request and each answer.
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { serveClient } from "./front.mjs";
import { listen } from "./listen.mjs";
import { neonServer } from "./neon.mjs";
import { settings } from "./packages.mjs";
import { openClient, startPostgres } from "./postgres.mjs";
import { openStates } from "./states.mjs";
import { openSupabase } from "./supabase.mjs";

/** @type {Promise<unknown>} Visitors wait for it, so that none finds the database missing. */
let swapping = Promise.resolve();
/** @type {ReturnType<typeof openClient> | null} The engine's own connection to the app's database. */
let session = null;

const starting = startPostgres();
const supabase = settings.installs.supabase ? openSupabase(settings.installs.supabase, () => swapping) : null;
const postgres = await starting;
postgres.ended.then(() => process.exit(1));
const states = await openStates();

/** @param {() => Promise<unknown>} work */
function swap(work) {
  const done = swapping.then(() => Promise.all([supabase?.disconnect(), endSession()])).then(work);
  swapping = done.catch(() => {});
  return done;
}

async function endSession() {
  const old = session;
  session = null;
  await old?.then((/** @type {{ end: () => unknown }} */ client) => client.end()).catch(() => {});
}

/** @param {string} sql @param {unknown[]} [values] */
async function query(sql, values) {
  session ??= openClient("app", { statement_timeout: 120_000 });
  return [await (await session).query(sql, values)].flat().at(-1).rows;
}

/** @param {string} name @returns {Promise<boolean>} Whether anything had to change. */
async function goTo(name) {
  if (await states.isAt(name)) return false;
  await swap(() => states.restore(name));
  return true;
}

if ((await states.list()).some(({ name }) => name === "empty")) await goTo(states.current() ?? "empty");
else {
  await states.empty();
  if (supabase) await query(await supabase.ownTables());
  await swap(() => states.keep("empty", []));
}

/** @type {import("./front.mjs").Admit} */
const admit = (user, database) => swapping.then(() => states.admit(user, database));
const front = createServer({ noDelay: true }, (client) => serveClient(client, admit));
const ports = {
  postgres: await listen(front, settings.ports.postgres),
  supabase: supabase ? await listen(supabase.server, settings.ports.supabase ?? 0) : undefined,
  neon: settings.ports.neon === undefined ? undefined : await listen(neonServer(admit), settings.ports.neon),
};

/** @type {Record<string, (...args: never[]) => unknown>} */
const requests = {
  ports: () => ports,
  query,
  endSession,
  states: states.list,
  goTo,
  putBack: () => goTo(states.current() ?? "empty"),
  keep: (name, notes) => swap(() => states.keep(name, notes)),
  signUp: (account) => supabase?.signUp(account),
  trustKeys: (hashes) => {
    settings.serviceKeyHashes = hashes;
  },
  stop: postgres.stop,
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
