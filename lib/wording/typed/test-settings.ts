import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { quoted } from "../count";

type Variables = Record<string, string>;

const lineStart = /^(?:\$\s+)?(?:export\s+)?([A-Za-z_]\w*)\s*=(.*)$/;
const quotedValues = [/^"((?:\\.|[^"\\])*)"/s, /^'([^']*)'/, /^`([^`]*)`/, /^[“”]([^“”]*)[“”]/, /^[‘’]([^‘’]*)[‘’]/];
const escapes: Variables = { n: "\n", r: "\r" };

/** These decide which programs run, what they load, or where the network goes. */
const reservedNames = [
  /^(PATH|HOME|TMPDIR|SHELL|ENV|BASH_ENV|IFS|PS4|CDPATH|SHELLOPTS|BASHOPTS|GCONV_PATH|LOCPATH|GLIBC_TUNABLES|__proto__)$/i,
  // LaunchDarkly's keys also begin with LD_, and mean nothing to the loader.
  /^LD_(?!\w*(KEY|CLIENT))|^DYLD_/i,
  /^(NODE_(OPTIONS|PATH|EXTRA_CA_CERTS|USE_ENV_PROXY)|PYTHON(PATH|HOME|STARTUP)|VIRTUAL_ENV|SSL_CERT_(FILE|DIR))$/i,
  /^(HTTPS?|ALL|NO)_PROXY$|^(p?npm_config|WHEELHOUSE)_/i,
];
const livePaymentKey = /\b[sr]k_live_\w{10}/;

export function readTestSettings(typed: string): Result<Variables> {
  return readVariables(typed, checkSetting);
}

/** The box for one setting. People paste the bare value, the value in its quotes, or its line of a settings file. */
export function readTypedValue(name: string, typed: string): Result<Variables> {
  const text = typed.trim();
  const isLine = lineStart.exec(text.split(/\r\n?|\n/)[0] ?? "")?.[1] === name;
  const isQuoted = quotedValues.some((pattern) => pattern.exec(text)?.[0] === text);
  const read = readTestSettings(isLine ? text : isQuoted ? `${name}=${text}` : writeTestSettings({ [name]: text }));
  return read.ok ? ok(Object.fromEntries(Object.entries(read.value).filter(([, value]) => value !== ""))) : read;
}

/** NAME=value lines, as a `.env` file or a shell has them. A message never repeats a value, which may be a secret. */
export function readVariables(
  typed: string,
  check: (name: string, value: string) => Result = () => ok(),
): Result<Variables> {
  if (typed.length > limits.testSettingsCharacters) return tooMany;
  const lines = typed.split(/\r\n?|\n/);
  const found = new Map<string, string>();
  for (let index = 0; index < lines.length; index++) {
    const line = (lines[index] ?? "").trimStart();
    if (/^(#|\/\/|```|$)/.test(line)) continue;
    const [, name, rest = ""] = lineStart.exec(line) ?? [];
    const read = name ? readValue(rest, lines.slice(index + 1)) : null;
    if (!name || !read || read.value.includes("\0")) return unreadable(index + 1, name);
    const allowed = check(name, read.value);
    if (!allowed.ok) return allowed;
    found.set(name, read.value);
    index += read.moreLines;
  }
  return found.size > limits.testSettings ? tooMany : ok(Object.fromEntries(found));
}

/** Reading it gives the same settings back. */
export function writeTestSettings(variables: Variables): string {
  const written = (value: string): string =>
    /[\s#"'`“”‘’]/.test(value)
      ? `"${value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}"`
      : value;
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${written(value)}`)
    .join("\n");
}

/** Only a value in quotes runs on into the lines below. Null when its quotes do not close at the end of a line. */
function readValue(rest: string, below: string[]): { value: string; moreLines: number } | null {
  if (!/^\s*["'`“”‘’]/.test(rest)) return { value: rest.replace(/\s#.*/, "").trim(), moreLines: 0 };
  const text = [rest.trimStart(), ...below].join("\n");
  const [whole, inside = ""] = quotedValues.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  if (!whole || !/^[^\S\n]*;?[^\S\n]*(#|\n|$)/.test(text.slice(whole.length))) return null;
  const value = text.startsWith('"') ? inside.replace(/\\([nr"\\$])/g, (_, sign) => escapes[sign] ?? sign) : inside;
  return { value, moreLines: whole.split("\n").length - 1 };
}

export function isReservedName(name: string): boolean {
  return !/^[A-Za-z_]\w*$/.test(name) || reservedNames.some((pattern) => pattern.test(name));
}

export function checkSetting(name: string, value: string): Result {
  if (isReservedName(name))
    return fail(`${quoted(name)} cannot be set here. The sealed space depends on it.`, "Take that line out.");
  if (livePaymentKey.test(value))
    return fail(`${quoted(name)} holds a live payment key, which can move real money.`, "Use your test key instead.");
  return ok();
}

function unreadable(line: number, name?: string): Result<Variables> {
  return name
    ? fail(`We cannot tell where the value on line ${line} ends.`, "Check that it has a quote mark at each end.")
    : fail(
        `Line ${line} is not a setting.`,
        "Write a name, then an equals sign, then its value. A name has no spaces.",
      );
}

const tooMany = fail(
  `There is room for ${limits.testSettings} settings, and ${limits.testSettingsCharacters.toLocaleString("en")} characters in all.`,
  "Keep only the ones that your app needs to run.",
);
