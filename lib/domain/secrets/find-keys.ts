import { type KeyFormat, keyFormats } from "./key-formats";
import { fromBase64, isDummyKey } from "./looks";
import type { Certainty, SecretSighting } from "./sighting";

// In logs, a key may follow an escaped line end, a colour code or an escaped sign with no gap.
const wordStart = String.raw`(?<![A-Za-z0-9](?<!\\[nrt]|\[[\d;]{1,8}m|%[0-9A-F]{2}))`;
const anyFormat = new RegExp(
  `${wordStart}(?:${keyFormats.map(({ shape }) => `(${shape.source})`).join("|")})(?![A-Za-z0-9])`,
  "g",
);
const signedToken = new RegExp(String.raw`${wordStart}eyJ[\w-]{8,500}\.(eyJ[\w-]{8,})\.([\w-]{16,})`, "g");
const keyBlock = /-----BEGIN ?(?:[A-Z0-9]{2,9} )?PRIVATE KEY(?: BLOCK)?-----/g;

/** Secrets that need no name to give them away. */
export function findKeys(text: string): SecretSighting[] {
  return [...makersKeys(text), ...signedTokens(text), ...privateKeys(text)];
}

function makersKeys(text: string): SecretSighting[] {
  return [...text.matchAll(anyFormat)].flatMap((match) => {
    const [value, start] = [match[0], match.index];
    const format = keyFormats[match.indexOf(value, 1) - 1];
    if (!format || /^(?:[A-Za-z\d][a-z]{1,14}\d?[._-]){3,12}[a-z]{1,14}\d?$/.test(value)) return [];
    const certainty = certaintyOf(format, value, text, start);
    return { kind: format.kind, certainty, start, end: start + value.length, value, label: format.maker };
  });
}

function certaintyOf(format: KeyFormat, key: string, text: string, start: number): Certainty {
  if (isDummyKey(key) || (key.startsWith("AIza") && isForBrowsers(text, start))) return "harmless";
  // Inside a picture or font that is written out as text, any short shape turns up by chance.
  if (/[A-Za-z0-9+/]{60}[+/]$/.test(text.slice(Math.max(0, start - 61), start))) return "harmless";
  return format.isDoubtful ? "likely" : "certain";
}

/** Google gives one shape to secret keys and to those that a page must show: Firebase's and a map's. */
function isForBrowsers(text: string, start: number): boolean {
  const lead = text.slice(Math.max(0, start - 120), start);
  const name = lead.slice(lead.lastIndexOf("\n") + 1);
  if (/gemini|genai|generative|server|secret/i.test(name)) return false;
  if (/firebase|current_key|maps\/(api\/js|embed)|(PUBLIC|VITE|REACT_APP)_\w*MAPS?_/i.test(name)) return true;
  const around = text.slice(Math.max(0, start - 400), start + 500);
  return (
    /api_?key\W[^\n]{0,60}\s{0,20}(<string>|["'])?$/i.test(lead) &&
    /auth_?Domain|messaging_?Sender_?Id|storage_?Bucket|firebaseConfig|GCM_SENDER_ID/i.test(around)
  );
}

/** A Supabase key is such a token, and only the role inside tells the master key from the public one. */
function signedTokens(text: string): SecretSighting[] {
  return [...text.matchAll(signedToken)].map(({ 0: value, 1: body = "", 2: signature = "", index: start }) => {
    const claims = fromBase64(body);
    const isPublic = /"role": ?"anon"|"supabase-demo"|"sub": ?"1234567890"/.test(claims) || isDummyKey(signature);
    const place = { start, end: start + value.length, value };
    return /"role": ?"service_role"/.test(claims)
      ? { ...place, kind: "database-key", certainty: isPublic ? "harmless" : "certain", label: "Supabase" }
      : { ...place, kind: "service-key", certainty: isPublic ? "harmless" : "likely", label: "JWT" };
  });
}

/** The body may be cut short, indented, escaped, or spread over strings. A heading alone is no key. */
function privateKeys(text: string): SecretSighting[] {
  const headings = [...text.matchAll(keyBlock)];
  return headings.flatMap(({ 0: heading, index: start }, index) => {
    const from = start + heading.length;
    const rest = text.slice(from, headings[index + 1]?.index);
    const lines = bodyLines(rest);
    const value = lines.map(([line]) => line).join("");
    const last = lines.at(-1);
    if (!last || value.length < 40) return [];
    const bodyEnd = last.index + last[0].length;
    const closing = /^[^-]{0,90}-----END[A-Z0-9 ]{1,30}-----/.exec(rest.slice(bodyEnd, bodyEnd + 140))?.[0] ?? "";
    const isDummy = value.length < 60 || isDummyKey(value.slice(0, 64)) || /^\.\.\.|^…/.test(rest.slice(bodyEnd));
    const isAccount = /service_account|private_key_id/.test(text.slice(Math.max(0, start - 400), start));
    return {
      ...(isAccount ? { kind: "cloud-key", label: "Google" } : { kind: "private-key", label: "PEM" }),
      certainty: isDummy ? "harmless" : "certain",
      start,
      end: from + bodyEnd + closing.length,
      value,
    };
  });
}

function bodyLines(text: string): RegExpExecArray[] {
  const lines: RegExpExecArray[] = [];
  let position = 0;
  for (const line of text.matchAll(/(?<!\\)[A-Za-z0-9+/=]{40,}/g)) {
    const gap = text.slice(position, line.index);
    if (gap.length > (lines.length > 0 ? 60 : 140) || gap.includes("-----")) break;
    lines.push(line);
    position = line.index + line[0].length;
  }
  return lines;
}
