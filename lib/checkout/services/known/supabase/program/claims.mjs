import { createHash, createHmac } from "node:crypto";
import { settings } from "./settings.mjs";

/** A key cannot be checked without the live project's secret. So any is a visitor's, but for the known service keys. */
export function roleOfKey(/** @type {string} */ key) {
  const hash = createHash("sha256").update(key).digest("hex");
  const isService = key === settings.keys.serviceKey || settings.serviceKeyHashes.includes(hash);
  // As on the live service, only the newer form of secret key is refused to a browser.
  const type = isService && key.startsWith("sb_secret_") ? "secret" : "publishable";
  return { type, claims: { role: isService ? "service_role" : "anon" } };
}

/** Who is asking, by a session's token or by a key. @param {string} token @returns {{ role: string }} */
export function claimsOf(token) {
  const [head, body = "", signature] = token.split(".");
  const isOurs =
    signature === createHmac("sha256", settings.keys.jwtSecret).update(`${head}.${body}`).digest("base64url");
  return isOurs ? JSON.parse(Buffer.from(body, "base64url").toString()) : roleOfKey(token).claims;
}
