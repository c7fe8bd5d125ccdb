import { createHmac } from "node:crypto";

// These open nothing but a throw-away database. They never change, so that a build that holds one stays good.
const jwtSecret = "not-a-secret-only-for-the-test-copy-of-supabase";
export const supabaseKeys = { jwtSecret, anonKey: keyFor("anon"), serviceKey: keyFor("service_role") };

function keyFor(role: string): string {
  const parts = [
    { alg: "HS256", typ: "JWT" },
    { iss: "supabase", role, iat: 1_700_000_000, exp: 4_000_000_000 },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${createHmac("sha256", jwtSecret).update(signed).digest("base64url")}`;
}
