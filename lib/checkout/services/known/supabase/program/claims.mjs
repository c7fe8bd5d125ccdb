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

/** @param {string} text */
const signatureOf = (text) => createHmac("sha256", settings.keys.jwtSecret).update(text).digest("base64url");

/** Who is asking, by a session's token or by a key. @param {string} token @returns {{ role: string, iat?: number }} */
export function claimsOf(token) {
  const [head, body = "", signature] = token.split(".");
  const isOurs = signature === signatureOf(`${head}.${body}`);
  return isOurs ? JSON.parse(Buffer.from(body, "base64url").toString()) : roleOfKey(token).claims;
}

/**
 * A step may turn the clock back, and a sign-in from before would then be refused as one from the future.
 * @param {Request} request
 */
export function withTokenOfNow(request) {
  const token = request.headers.get("authorization")?.replace(/^Bearer\s+/i, "") ?? "";
  const [claims, now] = [claimsOf(token), Math.floor(Date.now() / 1000)];
  if ((claims.iat ?? 0) <= now) return request;
  const signed = `${token.split(".")[0]}.${Buffer.from(JSON.stringify({ ...claims, iat: now })).toString("base64url")}`;
  const headers = new Headers(request.headers);
  headers.set("authorization", `Bearer ${signed}.${signatureOf(signed)}`);
  return new Request(request.url, { method: request.method, headers, body: request.body, ...{ duplex: "half" } });
}
