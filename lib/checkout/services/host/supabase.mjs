import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { packagesIn, settings } from "./packages.mjs";
import { postgresPort } from "./postgres.mjs";
import { answerRealtime } from "./realtime.mjs";
import { storedFiles } from "./stored-files.mjs";

const noFunctions = "Supabase's edge functions do not run in Wheelhouse's test copy of the app.";
const toAnyPage = { "access-control-allow-origin": "*", "access-control-expose-headers": "*" };

/** @param {string} install @param {() => Promise<unknown>} whenFree Settles once the database is not being swapped. */
export function openSupabase(install, whenFree) {
  // It takes longer to load than Postgres takes to start, so nothing waits for it until it is needed.
  const loading = packagesIn(install);
  /** @type {ReturnType<typeof connect> | null} */
  let connected = null;
  let port = 0;

  async function connect() {
    const { lite, createPostgresConnection, postgres } = await loading;
    lite.setExperimental("storage", true);
    const url = `postgresql://postgres@127.0.0.1:${postgresPort}/app`;
    const connection = createPostgresConnection({ url, postgresOptions: { onnotice: () => {} } });
    // Left to find out for itself, it grants every table to every role, which undoes what the migrations revoked.
    // Where no table has row rules yet, it would not take on the caller's role at all.
    connection.rlsState = "active";
    const app = new lite.App({
      connection,
      api: { external_url: `http://localhost:${port}` },
      auth: { enabled: true, jwt_secret: settings.keys.jwtSecret, email: { enable_confirmations: false } },
      storage: { enabled: true },
      options: { server: { disableStudio: true, apiKeys: { resolver: roleOfKey } } },
    });
    // A pool of its own, since an upload holds one of the other's connections meanwhile.
    const files = postgres(url, { max: 2 });
    app._storageAdapter = storedFiles((sql, values) => files.unsafe(sql, values));
    return { app, close: () => Promise.all([connection.driver, files].map((pool) => pool.end({ timeout: 0 }))) };
  }

  /** @param {Request} request @returns {Promise<Response>} */
  async function answer(request) {
    if (request.method === "OPTIONS") {
      const headers = request.headers.get("access-control-request-headers") ?? "";
      const allowed = { "access-control-allow-headers": headers, "access-control-allow-methods": "*" };
      return new Response(null, { status: 204, headers: allowed });
    }
    const { pathname } = new URL(request.url);
    if (pathname.startsWith("/functions/")) return Response.json({ error: noFunctions }, { status: 501 });
    if (pathname.startsWith("/realtime/v1/api/")) return new Response(null, { status: 202 });
    if (!/^\/(rest|auth|storage)\/v1\b/.test(pathname)) return Response.json({ error: "Not found" }, { status: 404 });
    connected ??= connect();
    return (await connected).app.fetch(request);
  }

  const server = createServer(async (incoming, outgoing) => {
    const { getRequestListener } = await loading;
    await whenFree();
    const withCors = async (/** @type {Request} */ request) => {
      const response = await answer(request);
      return new Response(response.body, {
        status: response.status,
        headers: { ...Object.fromEntries(response.headers), ...toAnyPage },
      });
    };
    getRequestListener(withCors, { overrideGlobalObjects: false })(incoming, outgoing);
  }).on("listening", () => {
    port = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  });
  answerRealtime(server);

  return {
    server,
    /** Also forgets which tables there are. */
    async disconnect() {
      const old = connected;
      connected = null;
      await (await old)?.close();
    },
    async ownTables() {
      const { lite } = await loading;
      const ours = readFileSync(new URL("supabase.sql", import.meta.url), "utf8");
      return [lite.getAuthSchemaSql(), lite.SUPABASE_AUTH_HELPERS_SQL, lite.getStorageSchemaSql(), ours].join(";\n");
    },
    /** @param {{ name: string, email: string, password: string }} account */
    async signUp({ name, email, password }) {
      const body = JSON.stringify({ email, password, data: { name, full_name: name, display_name: name } });
      const headers = { apikey: settings.keys.anonKey, "content-type": "application/json" };
      const response = await answer(new Request("http://localhost/auth/v1/signup", { method: "POST", headers, body }));
      if (!response.ok) throw new Error(await response.text());
    },
  };
}

/** A key cannot be checked without the live project's secret. So any is a visitor's, but for the known service keys. */
function roleOfKey(/** @type {string} */ key) {
  const hash = createHash("sha256").update(key).digest("hex");
  const isService = key === settings.keys.serviceKey || settings.serviceKeyHashes.includes(hash);
  // As on the live service, only the newer form of secret key is refused to a browser.
  const type = isService && key.startsWith("sb_secret_") ? "secret" : "publishable";
  return { type, claims: { role: isService ? "service_role" : "anon" } };
}
