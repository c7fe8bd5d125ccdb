import { createServer } from "node:net";
import { clockSql } from "./clock.mjs";
import { serveClient } from "./front.mjs";
import { neonServer } from "./neon.mjs";
import { openClient, startPostgres } from "./postgres.mjs";
import { openStates } from "./states.mjs";

/**
 * Services that keep their own data in this database. Each adds itself as it opens, which is before Postgres does.
 * @type {{ ownTables: () => Promise<string>, disconnect: () => Promise<unknown> }[]}
 */
export const dependents = [];

/** @type {Promise<unknown>} */
let swapping = Promise.resolve();
/** @type {ReturnType<typeof openClient> | null} The engine's own connection to the app's database. */
let session = null;

/** Visitors wait for it, so that none finds the database missing while it is swapped. */
export const whenFree = () => swapping;

/** @returns {Promise<import("../../../program/main.mjs").OpenService>} */
export async function open() {
  const postgres = await startPostgres();
  postgres.ended.then(() => process.exit(1));
  const states = await openStates();

  /** @param {string} name @returns {Promise<boolean>} Whether anything had to change. */
  async function goTo(name) {
    if (await states.isAt(name)) return false;
    await swap(() => states.restore(name));
    return true;
  }
  const putBack = () => goTo(states.current() ?? "empty");

  if ((await states.list()).some(({ name }) => name === "empty")) await putBack();
  else {
    await states.empty();
    for (const { ownTables } of dependents) await query(await ownTables());
    await swap(() => states.keep("empty", []));
  }

  /** @type {import("./front.mjs").Admit} */
  const admit = (user, database) => swapping.then(() => states.admit(user, database));
  const front = createServer({ noDelay: true }, (client) => serveClient(client, admit));
  return {
    servers: { postgres: front, neon: neonServer(admit) },
    requests: {
      query,
      endSession,
      states: states.list,
      goTo,
      keep: (name, notes) => swap(() => states.keep(name, notes)),
    },
    putBack,
    aside: {
      save: (slot) => swap(() => states.setAside(slot)),
      restore: (slot) => swap(() => states.bringBack(slot)),
    },
    setClock: (offsetMs) => query(clockSql(offsetMs)).finally(endSession),
    stop: postgres.stop,
  };
}

/** @param {() => Promise<unknown>} work */
function swap(work) {
  const letGo = () => Promise.all([...dependents.map(({ disconnect }) => disconnect()), endSession()]);
  const done = swapping.then(letGo).then(work);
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
