// Supabase's own embedded server, with what it takes to make it answer as the live service does.
import { createHash } from "node:crypto";
import { answerAdmin, authError } from "./auth-admin.mjs";
import { packagesIn, settings } from "./packages.mjs";
import { postgresPort } from "./postgres.mjs";
import { storedFiles } from "./stored-files.mjs";

// Sign-in and storage hand over their JSON as text. Encoded again, a trigger would find no name in a new user's data.
const serialize = (/** @type {unknown} */ value) => (typeof value === "string" ? value : JSON.stringify(value));
const encodedOnce = {
  json: { to: 114, from: [114], serialize, parse: JSON.parse },
  jsonb: { to: 3802, from: [3802], serialize, parse: JSON.parse },
};

/** @param {string} install @param {number} port */
export async function connectLite(install, port) {
  const { lite, createPostgresConnection, postgres } = await packagesIn(install);
  lite.setExperimental("storage", true);
  const url = `postgresql://postgres@127.0.0.1:${postgresPort}/app`;
  const [data, accountsAndFiles] = [{}, encodedOnce].map((types) => {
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
  accountsAndFiles._storageAdapter = storedFiles(ask);
  const pools = [ours, data.connection.driver, accountsAndFiles.connection.driver];

  return {
    close: () => Promise.all(pools.map((pool) => pool.end({ timeout: 0 }))),
    /** @param {Request} request @returns {Promise<Response>} */
    async answer(request) {
      const { pathname } = new URL(request.url);
      if (pathname.startsWith("/rest/")) return data.fetch(request);
      if (pathname.startsWith("/auth/v1/admin/")) {
        const key = request.headers.get("authorization")?.replace(/^Bearer\s+/i, "") ?? request.headers.get("apikey");
        const isAdmin = roleOfKey(key ?? "").claims.role === "service_role";
        return isAdmin ? answerAdmin(request, ask) : authError(403, "not_admin", "User not allowed");
      }
      const response = await accountsAndFiles.fetch(request);
      const signs = request.method === "POST" && /^\/storage\/v1\/object\/(upload\/)?sign\//.test(pathname);
      return signs && response.ok ? Response.json(withLiveNames(await response.json())) : response;
    },
  };
}

/**
 * The clients look for a signed address under other names, and put /storage/v1 before it themselves.
 * @param {{ signedUrl?: string } | { signedUrl?: string }[]} signed
 * @returns {object}
 */
function withLiveNames(signed) {
  if (Array.isArray(signed)) return signed.map(withLiveNames);
  const { signedUrl, ...rest } = signed;
  const url = signedUrl?.replace(/^\/storage\/v1/, "") ?? null;
  return { ...rest, signedURL: url, url };
}

/** A key cannot be checked without the live project's secret. So any is a visitor's, but for the known service keys. */
function roleOfKey(/** @type {string} */ key) {
  const hash = createHash("sha256").update(key).digest("hex");
  const isService = key === settings.keys.serviceKey || settings.serviceKeyHashes.includes(hash);
  // As on the live service, only the newer form of secret key is refused to a browser.
  const type = isService && key.startsWith("sb_secret_") ? "secret" : "publishable";
  return { type, claims: { role: isService ? "service_role" : "anon" } };
}
