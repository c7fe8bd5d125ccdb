import { createHash, pbkdf2Sync, randomBytes, scryptSync } from "node:crypto";
import { argon2id, bcrypt } from "hash-wasm";

/** The passwords guard nothing, and each check signs in, so the work factors are low. */
const rounds = 1000;
const mostHashes = 40;

const pbkdf2 = (password: string, salt: string): Buffer => pbkdf2Sync(password, salt, rounds, 32, "sha256");
const passlib64 = (bytes: Buffer): string => bytes.toString("base64").replaceAll("+", ".").replaceAll("=", "");

const hashers = new Map<string, (password: string, salt: string) => string | Promise<string>>(
  Object.entries({
    // Every library reads $2a$, and for a password of ordinary length it is the same as $2b$.
    bcrypt: (password: string) => bcrypt({ password, salt: randomBytes(16), costFactor: 6 }),
    argon2: (password: string) =>
      argon2id({
        password,
        salt: randomBytes(16),
        iterations: 2,
        memorySize: 1024,
        parallelism: 1,
        hashLength: 32,
        outputType: "encoded",
      }),
    werkzeug: (password: string, salt: string) =>
      `pbkdf2:sha256:${rounds}$${salt}$${pbkdf2(password, salt).toString("hex")}`,
    django: (password: string, salt: string) =>
      `pbkdf2_sha256$${rounds}$${salt}$${pbkdf2(password, salt).toString("base64")}`,
    "passlib-pbkdf2": (password: string, salt: string) =>
      `$pbkdf2-sha256$${rounds}$${passlib64(Buffer.from(salt))}$${passlib64(pbkdf2(password, salt))}`,
    scrypt: (password: string, salt: string) => scryptSync(password, salt, 64).toString("hex"),
    sha256: (password: string) => createHash("sha256").update(password).digest("hex"),
  }),
);

export const sampleSalt = "5a17c0de5a17c0de5a17c0de5a17c0de";

export const hashNames = [...hashers.keys()];

/** Replaces each `{{bcrypt:password}}` and the like. Anything else in double braces may be data, and stays. */
export async function withPasswordHashes(sql: string): Promise<string> {
  const found = [...sql.matchAll(/\{\{([\w-]+):([^{}\n]{1,72})\}\}/g)].filter(([, name = ""]) => hashers.has(name));
  const distinct = new Map(found.map(([whole, name = "", password = ""]) => [whole, { name, password }]));
  let filled = sql;
  for (const [whole, { name, password }] of [...distinct].slice(0, mostHashes)) {
    const hash = (await hashers.get(name)?.(password, sampleSalt)) ?? whole;
    filled = filled.replaceAll(whole, () => hash);
  }
  return filled;
}
