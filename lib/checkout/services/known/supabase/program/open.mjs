import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { installOf, packagesIn } from "../../../program/packages.mjs";
import { dependents, whenFree } from "../../postgres/program/open.mjs";
import { withTokenOfNow } from "./claims.mjs";
import { openRealtime } from "./realtime.mjs";
import { settings } from "./settings.mjs";
import { connectLite } from "./supabase-lite.mjs";

const noFunctions = "Supabase's edge functions do not run in Wheelhouse's test copy of the app.";
const toAnyPage = { "access-control-allow-origin": "*", "access-control-expose-headers": "*" };

/** @returns {import("../../../program/main.mjs").OpenService} */
export function open() {
  const install = installOf("supabase");
  const load = () => packagesIn(install);
  /** @type {ReturnType<typeof connectLite> | null} */
  let connected = null;
  let port = 0;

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
    connected ??= connectLite(install, port);
    return (await connected).answer(withTokenOfNow(request));
  }

  const server = createServer(async (incoming, outgoing) => {
    const { getRequestListener } = await load();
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
    // It takes longer to load than Postgres takes to start, so that waits until the engine has had its first answers.
    setTimeout(load, 200);
  });
  const realtime = openRealtime(server, whenFree);

  dependents.push({
    /** Also forgets which tables there are. */
    async disconnect() {
      const old = connected;
      connected = null;
      await Promise.all([(await old)?.close(), realtime.disconnect()]);
    },
    async ownTables() {
      const { lite } = await load();
      const ours = readFileSync(new URL("supabase.sql", import.meta.url), "utf8");
      return [lite.getAuthSchemaSql(), lite.SUPABASE_AUTH_HELPERS_SQL, lite.getStorageSchemaSql(), ours].join(";\n");
    },
  });

  /** @param {{ name: string, email: string, password: string }} account */
  async function signUp({ name, email, password }) {
    const body = JSON.stringify({ email, password, data: { name, full_name: name, display_name: name } });
    const headers = { apikey: settings.keys.anonKey, "content-type": "application/json" };
    const response = await answer(new Request("http://localhost/auth/v1/signup", { method: "POST", headers, body }));
    if (!response.ok) throw new Error(await response.text());
  }
  /** @param {string[]} hashes */
  function trustKeys(hashes) {
    settings.serviceKeyHashes = hashes;
  }
  // All of its data is in Postgres, which is put back and stopped by itself.
  return {
    servers: { supabase: server },
    requests: { signUp, trustKeys },
    putBack: async () => false,
    aside: { save() {}, restore() {} },
    stop() {},
  };
}
