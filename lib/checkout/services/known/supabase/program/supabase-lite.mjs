// Supabase's own embedded server, with what it takes to make it answer as the live service does.
// It is embedded, and not started by its command line, so that its telemetry never runs.

import { packagesIn } from "../../../program/packages.mjs";
import { postgresPort } from "../../postgres/program/postgres.mjs";
import { answerAdmin, authError } from "./auth-admin.mjs";
import { roleOfKey } from "./claims.mjs";
import { answerStorage } from "./lite-storage.mjs";
import { settings } from "./settings.mjs";
import { storedFiles } from "./stored-files.mjs";

// All but its tables hand over their JSON as text. Encoded again, a trigger would find no name in a new user's data.
const serialize = (/** @type {unknown} */ value) =>
  typeof value === "string" && /^[{[]|^null$/.test(value) ? value : JSON.stringify(value);
const encodedOnce = {
  json: { to: 114, from: [114], serialize, parse: JSON.parse },
  jsonb: { to: 3802, from: [3802], serialize, parse: JSON.parse },
};

// It passes on Postgres's "2030-01-02 03:04:05+00", where the live service gives ISO 8601.
const parse = (/** @type {string} */ time) => time.replace(" ", "T").replace(/(:\d\d(?:\.\d+)?[+-]\d\d)$/, "$1:00");
const isoTimes = {
  timestamp: { to: 1114, from: [1114], serialize: (/** @type {unknown} */ time) => time, parse },
  timestamptz: { to: 1184, from: [1184], serialize: (/** @type {unknown} */ time) => time, parse },
};

/** @param {string} install @param {number} port */
export async function connectLite(install, port) {
  const { lite, createPostgresConnection, postgres } = await packagesIn(install);
  lite.setExperimental("storage", true);
  const url = `postgresql://postgres@127.0.0.1:${postgresPort}/app`;
  const [tables, textual] = [isoTimes, { ...isoTimes, ...encodedOnce }].map((types) => {
    const connection = createPostgresConnection({ url, postgresOptions: { types, onnotice: () => {} } });
    // Left to find out for itself, it grants every table to every role, which undoes what the migrations revoked.
    connection.rlsState = "active";
    return new lite.App({
      connection,
      api: { external_url: `http://localhost:${port}` },
      auth: { enabled: true, jwt_secret: settings.keys.jwtSecret, email: { enable_confirmations: false } },
      storage: { enabled: true },
      options: { server: { disableStudio: true, apiKeys: { resolver: roleOfKey } } },
    });
  });
  // A pool of its own, since an upload holds one of the other's connections meanwhile.
  const ours = postgres(url, { max: 2 });
  const ask = (/** @type {string} */ sql, /** @type {unknown[]} */ values) => ours.unsafe(sql, values);
  textual._storageAdapter = storedFiles(ask);
  const pools = [ours, tables.connection.driver, textual.connection.driver];

  return {
    close: () => Promise.all(pools.map((pool) => pool.end({ timeout: 0 }))),
    /** @param {Request} request @returns {Promise<Response>} */
    async answer(request) {
      const { pathname } = new URL(request.url);
      if (pathname.startsWith("/rest/")) {
        return withPlainError(await (pathname.startsWith("/rest/v1/rpc/") ? textual : tables).fetch(request));
      }
      if (pathname.startsWith("/auth/v1/admin/")) {
        const key = request.headers.get("authorization")?.replace(/^Bearer\s+/i, "") ?? request.headers.get("apikey");
        const isAdmin = roleOfKey(key ?? "").claims.role === "service_role";
        return isAdmin ? answerAdmin(request, ask) : authError(403, "not_admin", "User not allowed");
      }
      return answerStorage(request, textual.fetch);
    },
  };
}

/** What a function or trigger raises is often shown to a visitor. @param {Response} response */
async function withPlainError(response) {
  if (response.status !== 500) return response;
  const error = await response.json();
  const message = /^PostgresError: (.*)/s.exec(error.message)?.[1];
  return message ? Response.json({ ...error, message }, { status: 400 }) : Response.json(error, { status: 500 });
}
