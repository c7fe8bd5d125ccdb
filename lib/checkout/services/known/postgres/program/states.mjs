// The app's database is `app`. Each state that it can go back to is a template database, with its notes as a comment.
import { openClient } from "./postgres.mjs";

const mostKept = 6;
const isState = "datname like 'wheelhouse\\_%'";

export async function openStates() {
  const admin = await openClient("postgres");
  /** @param {string} sql @param {unknown[]} [values] */
  const ask = async (sql, values) => (await admin.query(sql, values)).rows;
  /** @param {string} name */
  const database = (name) => admin.escapeIdentifier(`wheelhouse_${name}`);

  /** @returns {Promise<{ name: string, notes: string[], usedAt: number }[]>} The last used first. */
  async function list() {
    const rows = await ask(`select substr(datname, 12) as name, shobj_description(oid, 'pg_database')::json as about
      from pg_database where ${isState} and datconnlimit <> -2`);
    return rows
      .flatMap((/** @type {{ name: string, about?: object }} */ { name, about }) => (about ? { name, ...about } : []))
      .sort((/** @type {{ usedAt: number }} */ a, /** @type {{ usedAt: number }} */ b) => b.usedAt - a.usedAt);
  }

  /** Every write takes a transaction number, so this stays the same for as long as nothing is written. */
  async function writeMark() {
    const [row] = await ask(`select pg_current_snapshot()::text ||
      (select count(backend_xid) from pg_stat_activity) as mark`);
    return row.mark;
  }

  let current = (await list())[0]?.name ?? null;
  let cleanMark = "";

  /** @param {string} name @param {string[]} notes */
  async function settleOn(name, notes) {
    const about = admin.escapeLiteral(JSON.stringify({ notes, usedAt: Date.now() }));
    await ask(`comment on database ${database(name)} is ${about}`);
    current = name;
    cleanMark = await writeMark();
  }

  /** Also drops the databases that the app made for itself. @param {string} template */
  async function replaceApp(template) {
    const own = await ask(`select datname from pg_database
      where not ${isState} and datname not in ('postgres', 'template0', 'template1')`);
    for (const { datname } of own) await ask(`drop database ${admin.escapeIdentifier(datname)} with (force)`);
    await ask(`create database app template ${template} strategy file_copy`);
  }

  /** @param {string} name */
  async function copyApp(name) {
    // A database can be copied only while nobody is in it.
    await ask("select pg_terminate_backend(pid) from pg_stat_activity where datname = 'app'");
    await ask(`create database ${database(name)} template app strategy file_copy allow_connections false`);
  }

  return {
    list,
    current: () => current,
    /** @param {string} name */
    isAt: async (name) => name === current && cleanMark === (await writeMark()),
    empty: () => replaceApp("template0"),
    /** @param {string} name */
    async restore(name) {
      const state = (await list()).find((each) => each.name === name);
      if (!state) throw new Error(`The saved state ${name} is gone.`);
      await replaceApp(database(name));
      await settleOn(name, state.notes);
    },
    /** @param {string} name @param {string[]} notes */
    async keep(name, notes) {
      const others = (await list()).filter((each) => each.name !== "empty" && each.name !== name);
      for (const old of [name, ...others.slice(mostKept - 2).map((each) => each.name)]) {
        await ask(`drop database if exists ${database(old)} with (force)`);
      }
      await copyApp(name);
      await settleOn(name, notes);
    },
    /** A copy that has no notes, so that it is never the state to go back to. @param {number} slot */
    async setAside(slot) {
      await ask(`drop database if exists ${database(`aside_${slot}`)} with (force)`);
      await copyApp(`aside_${slot}`);
    },
    /** @param {number} slot */
    bringBack: (slot) => replaceApp(database(`aside_${slot}`)),
    /** Names that the app made for itself stand. Any others mean ours. @param {string} user @param {string} name */
    async admit(user, name) {
      const [row] = await ask(
        `select coalesce((select rolname from pg_roles where rolname = $1 and rolcanlogin), 'postgres') as user,
          coalesce((select datname from pg_database where datname = $2 and datname <> 'postgres'
            and not datistemplate and not ${isState}), 'app') as database`,
        [user, name],
      );
      return row;
    },
  };
}
