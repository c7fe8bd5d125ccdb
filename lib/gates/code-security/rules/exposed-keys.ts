import type { SourceFile } from "../../../analysis/code/source-file";
import { oneOf } from "../../../domain/one-of";
import type { Event } from "../flow/run";
import { flawAt, flawIn, type SecurityFlaw } from "./flaw";
import { runsInBrowser } from "./places";

/** Build tools copy a setting with such a name into the code that visitors download. */
const publicPrefix = /^(NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|VUE_APP|GATSBY|PUBLIC)_/;
const serverKey =
  /(^|_)(SECRET|SERVICE_ROLE|SERVICE_KEY|SERVICE_ACCOUNT|PRIVATE_KEY|PASSWORD|ADMIN_(API_)?(KEY|TOKEN)|(DATABASE|POSTGRES|MONGO(DB)?|REDIS)_UR[LI]|STRIPE_SK|TWILIO_AUTH_TOKEN|GITHUB_TOKEN|(OPEN_?AI|ANTHROPIC|CLAUDE|GEMINI|GROQ|MISTRAL|DEEPSEEK|OPENROUTER|REPLICATE|ELEVENLABS|SENDGRID|RESEND|MAILGUN|POSTMARK|AIRTABLE|NOTION)_(API_)?(KEY|TOKEN))(_|$)/;
const harmless = oneOf(
  /FIREBASE_DATABASE_URL/,
  /_(LENGTH|ENABLED|REQUIRED|PATH|PAGE|ROUTE|NAME|HINT|MODE)$/,
  /PASSWORD_(RESET|MIN|MAX|LOGIN|AUTH)/,
  /(RESET|FORGOT|ENABLE|SHOW|DEMO)_/,
);

const isServerKey = (name: string): boolean => serverKey.test(name) && !harmless.test(name);

export function exposedKeys(event: Event): SecurityFlaw[] {
  const flaw = (subject: string): SecurityFlaw =>
    flawAt("exposed-key", event, { subject, key: subject, code: subject });
  if (event.kind === "read") {
    const name = /(?:^process|meta)\.env\.(\w+)$/.exec(event.name)?.[1] ?? "";
    if (!isServerKey(name) || (name.includes("DATABASE_URL") && /firebase/i.test(event.file.text))) return [];
    return publicPrefix.test(name) || (/SERVICE_(ROLE|KEY)/.test(name) && runsInBrowser(event.file))
      ? [flaw(name)]
      : [];
  }
  if (event.kind === "set")
    return /service_?role/i.test(event.written) &&
      event.value.isFixed &&
      (event.value.text?.length ?? 0) > 20 &&
      runsInBrowser(event.file)
      ? [flaw(event.written)]
      : [];
  if (event.kind !== "record" || !/(^|\/)(next|vite|nuxt)\.config\.\w+$/.test(event.file.path)) return [];
  const shared = ["env", "define", "publicRuntimeConfig", "public"].flatMap((key) => [
    ...(event.value.fields?.get(key)?.fields ?? []),
  ]);
  const names = shared.flatMap(
    ([key, { name }]) => [key, name ?? ""].map((each) => each.replace(/^.*\.env\./, "")).find(isServerKey) ?? [],
  );
  const sharesAll = /["']process\.env["']\s*:\s*(JSON\.stringify\()?process\.env\b(?!\.)/.test(
    event.value.fields?.has("define") ? event.at.text() : "",
  );
  return [...names, ...(sharesAll ? ["process.env"] : [])].map(flaw);
}

/** Only the name is ever quoted, never the value. */
export function exposedInSettings(file: SourceFile): SecurityFlaw[] {
  return [...file.text.matchAll(/^(?:export )?([A-Z\d_]+) ?=(.*)/gm)]
    .filter(([, name = "", value = ""]) => publicPrefix.test(name) && isServerKey(name) && !value.includes("firebase"))
    .map(({ index, 1: name = "" }) => ({ ...flawIn("exposed-key", file, index, name, name), key: name }));
}
