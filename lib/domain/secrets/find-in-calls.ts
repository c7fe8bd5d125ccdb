import { isStockPassword } from "./looks";
import type { SecretRole } from "./secret-names";
import type { SecretSighting } from "./sighting";
import { kindOfRole, weighValue } from "./weigh-value";

/** Where a secret goes by its place alone: the function, which argument it is, and what it serves as. */
const calls: [opening: RegExp, position: number, role: SecretRole][] = [
  [
    /(?:jwt|JWT|jsonwebtoken["')]{0,2})\.(?:sign|verify|encode|decode)\(|\bsign\((?=\{)|createHmac\(|createCipheriv\(/,
    1,
    "signing",
  ],
  [/CryptoJS\.(?:AES\.(?:en|de)crypt|Hmac\w{3,6})\(/, 1, "signing"],
  [/cookieParser\(|hmac\.new\(|Fernet\(|URLSafe(?:Timed)?Serializer\(|HMAC(?:256|512)\(/, 0, "signing"],
  [/(?:sign|jwtVerify)\((?=(?:\w{1,20}, ?)?new TextEncoder)/, -1, "signing"],
  [/app\.keys ?= ?\[|keys: ?\[(?<=[sS]ession\(\{[^)]{0,120})/, 0, "signing"],
  [/bcrypt(?:js)?\.(?:hash|hashSync|hashpw)\(|(?:generate_password_hash|make_password|set_password)\(/, 0, "password"],
  [
    /(?:smtp|server|ftp|imap|mail|conn)\w{0,10}\.login\(|HTTP(?:Basic|Digest)Auth\(|auth ?= ?\(|auth\.basic\(/,
    1,
    "password",
  ],
  [/new (?:Sequelize|PDO|mysqli)\(|(?:mysqli_connect|DriverManager\.getConnection|create_superuser)\(/, 2, "password"],
  [/IDENTIFIED BY (?=')/, 0, "password"],
  [/new (?:Stripe|Resend|GoogleGenerativeAI)\(|setApiKey\(|SendGridAPIClient\(/, 0, "key"],
  [/(?:twilio["')]{0,2}|Twilio)\(|Client\((?=\s{0,40}["']AC)/, 1, "key"],
];

const anyCall = new RegExp(calls.map(([opening]) => `(${opening.source})`).join("|"), "g");
const comparedFirst = /["'](?<=["']([^\s"']{3,80})["']) ?[=!]==? ?[\w.]{0,40}[pP]assword\b(?![.(])/g;
const inCommand =
  /(?:\bmysql\w{0,5} [^\n]{0,80}?(?<= )-p|\bcurl [^\n]{0,120}?(?<= )(?:-u|--user) [\w.@-]{1,60}:|\bsshpass -p )["']?([^\s"'`]{3,80})/g;
const onlyString = /^(\s*(?:key=|new TextEncoder\(\)\.encode\(|Buffer\.from\()?b?(["'`]))([^"'`\n]+)\2/;
const longestCall = 600;

/** Secrets that are handed straight to a function that signs, or signs in. */
export function findInCalls(text: string): SecretSighting[] {
  const handed = [...text.matchAll(anyCall)].flatMap((match) => {
    const [, position = 0, role = "key"] = calls[match.indexOf(match[0], 1) - 1] ?? [];
    const from = match.index + match[0].length;
    const inside = text.slice(from, from + longestCall);
    const offset = argumentStarts(inside).at(position);
    const [, lead = "", , value] = (offset !== undefined && onlyString.exec(inside.slice(offset))) || [];
    return value
      ? sighting(role, value, from + (offset ?? 0) + lead.length, match[0].replace(/[^\w.]+/g, " ").trim())
      : [];
  });
  const compared = [...text.matchAll(comparedFirst)].flatMap(({ 1: value = "", index }) =>
    sighting("password", value, index - value.length, "password"),
  );
  const typed = [...text.matchAll(inCommand)].flatMap(({ 0: whole, 1: value = "", index }) =>
    isStockPassword(value) ? [] : sighting("password", value, index + whole.length - value.length, "command line"),
  );
  return [...handed, ...compared, ...typed];
}

function sighting(role: SecretRole, value: string, start: number, label: string): SecretSighting[] {
  const certainty = weighValue(role, value, "used");
  return certainty ? [{ kind: kindOfRole[role], certainty, start, end: start + value.length, value, label }] : [];
}

function argumentStarts(inside: string): number[] {
  const starts = [0];
  let depth = 0;
  for (const { 0: sign, index } of inside.matchAll(/"[^"\n]*"|'[^'\n]*'|[()[\]{},]/g)) {
    if ("([{".includes(sign)) depth++;
    else if (")]}".includes(sign) && --depth < 0) break;
    else if (sign === "," && depth === 0) starts.push(index + 1);
  }
  return starts;
}
