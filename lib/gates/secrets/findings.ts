import { isEnvFile } from "../../analysis/secrets/env-files";
import type { Leak } from "../../analysis/secrets/find-leaks";
import { isForTests } from "../../analysis/secrets/place-of";
import type { Finding } from "../../domain/gates/verdict";
import { redact } from "../../domain/secrets/redact";
import type { SecretKind } from "../../domain/secrets/sighting";
import { digest } from "../commands/digest";

const names: Record<SecretKind, string> = {
  "payment-key": "A payment key",
  "ai-key": "A key to a paid AI service",
  "cloud-key": "A key to a cloud account",
  "code-key": "A key to where your code is kept",
  "email-key": "A key for sending email",
  "message-key": "A key for sending messages",
  "database-key": "A master key to your data",
  "service-key": "A key to an online service",
  "private-key": "A private key",
  "database-password": "The password to a database",
  password: "A password",
  "signing-secret": "A secret that guards sign-ins or data",
};

const mendDetail =
  "Read it from an environment variable, with no literal fallback, and list the variable with an empty value in " +
  ".env.example. Splitting or encoding it does not help, and no comment or ignore file turns this check off. " +
  "In a test, use an obvious dummy. If the real value was ever shared or pushed, the owner must replace it.";
const envDetail =
  "Remove the file from version control, add it to .gitignore, and keep a .env.example with empty values.";

export function leakFinding({ kind, label, file, line, isUnfilled }: Omit<Leak, "value">): Finding {
  const name = redact(label);
  const detail = `Hard-coded ${kind} (${name}) at ${file}:${line}. ${isEnvFile(file) ? envDetail : mendDetail}`;
  // Told apart by name, never by value: the digest of a short password can be guessed back.
  const finding = { file, line, rule: `${kind}#${digest(name)}`, detail };
  if (isUnfilled) {
    const headline = `A secret in “${file}” is still a stand-in. It is easy to guess, so the live site needs a real one.`;
    return {
      ...finding,
      headline,
      fix: "Give the live site a secret of its own, in private settings.",
      standing: "minor",
    };
  }
  if (kind === "private-key" && isForTests(file)) {
    const headline = `A private key is kept with the tests, in “${file}”. That is safe if nothing else uses it.`;
    return { ...finding, headline, fix: `Have the tests make their own key in place of “${file}”.`, standing: "minor" };
  }
  return {
    ...finding,
    headline: `${names[kind]} is written in “${file}”, where anyone with a copy could use it.`,
    fix: isEnvFile(file) ? keepPrivate(file) : `Take the secret out of “${file}”, and read it from private settings.`,
  };
}

export function keyStoreFinding(file: string): Finding {
  return {
    file,
    line: null,
    rule: "key-store",
    headline: `“${file}” is a file of private keys. Anyone with a copy of your app has it too.`,
    detail: `${file} is a binary key store. Remove it from version control, and take its path from the environment.`,
    fix: keepPrivate(file),
  };
}

export function envFileFinding(file: string): Finding {
  return {
    file,
    line: null,
    rule: "env-file",
    headline: `The settings file “${file}” is shared with the code. We saw no secret in it, but any key put there would leak.`,
    detail: envDetail,
    fix: keepPrivate(file),
    standing: "minor",
  };
}

function keepPrivate(file: string): string {
  return `Keep “${file}” private, and out of the files that are shared.`;
}
