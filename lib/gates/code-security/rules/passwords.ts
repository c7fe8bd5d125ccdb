import type { CallEvent } from "../catalogue/sinks";
import { notOwnPassword, password, wordsOf } from "../catalogue/words";
import type { Event } from "../flow/run";
import { type Taint, taintsIn, type Value } from "../flow/value";
import { type Flaw, flawAt } from "./flaw";
import { runsInBrowser } from "./places";

const fastHash =
  /^crypto\.(createHash\((md5|sha)[\w-]*\)\.update|hash|subtle\.digest)$|^hashlib\.(md5|sha\w+|new)(\(\w*\)\.update)?$|^(md5|sha1|js-sha\d+(\.sha\d+)?)$|^(crypto-js|CryptoJS)[./](MD5|SHA\d+)$/i;
const slowHash = /bcrypt|scrypt|argon2|pbkdf2|password_hash|passlib|set_password|make_password/i;

/** A quick hash of a password has honest uses: protocols that demand it, and look-ups in lists of leaked ones. */
const otherUse = /pwned|digest.?auth|\bnonce\b|\brealm\b|timingSafeEqual.*process\.env|process\.env.*timingSafeEqual/is;

const saves = /\.(create|insert|insertOne|insert_one|addDoc|setDoc)$/;

/** `hashesElsewhere`: some file in reach uses a slow hash, as a model's own hook would. */
export function passwordFlaws(event: Event, hashesElsewhere: () => boolean): Flaw[] {
  if (event.kind === "compare") return comparedAsTyped(event);
  if (event.kind !== "call") return [];
  return fastHash.test(event.name) ? hashedQuickly(event) : storedAsTyped(event, hashesElsewhere);
}

export function usesSlowHash(text: string): boolean {
  return slowHash.test(text);
}

function comparedAsTyped(event: Event & { kind: "compare" }): Flaw[] {
  const passwords = event.sides.flatMap(passwordsIn);
  const typed = passwords.find(isTyped);
  return typed && passwords.some(isKept) ? [flawAt("plain-password", event, { taint: typed })] : [];
}

function hashedQuickly(event: CallEvent): Flaw[] {
  const { name, args, file, at } = event;
  const taint = args.flatMap(passwordsIn)[0];
  const isPassword =
    taint !== undefined || /\((\w+\.)*(password|passwd)(\.encode\([^()]*\))?\)$/i.test(at.text().slice(-100));
  const isFirstOfTwo = /sha-?(256|384|512)/i.test(name) && slowHash.test(event.within?.text() ?? "");
  return isPassword && !isFirstOfTwo && !otherUse.test(file.text.slice(0, 20_000))
    ? [flawAt("weak-password", event, { taint })]
    : [];
}

function storedAsTyped(event: CallEvent, hashesElsewhere: () => boolean): Flaw[] {
  const { name, args, options, file } = event;
  const taint = [...args, options].flatMap(passwordsIn).find(isTyped);
  if (!taint) return [];
  const sql = /\b(insert\s+into|update|where)\b.*\bpass(word|wd)?(_hash)?\b/is;
  const text = args[0]?.text ?? event.receiver.text ?? "";
  if (sql.test(text) && /\.(query|exec\w*|run|get|all|raw)$/.test(name))
    return /\bcrypt\(/i.test(text) ? [] : [flawAt("plain-password", event, { taint })];
  const row = options.fields?.get("data") ?? options;
  const isField = [...(row.fields ?? [])].some(
    ([key, value]) => /^password(_?hash)?$/i.test(key) && value.taints.includes(taint),
  );
  return isOwnModel(name) && isField && !runsInBrowser(file) && !hashesElsewhere()
    ? [flawAt("plain-password", event, { taint })]
    : [];
}

/** A sign-in library hashes what it is given. The app's own model does not. */
function isOwnModel(name: string): boolean {
  const isModel =
    saves.test(name) ||
    /\.(findOne|find_one|filter_by)$/.test(name) ||
    (/^<class>.*(Model|Base)[^.]*$|^mongoose\.model\(\w*\)$/.test(name) && !/BaseModel/.test(name));
  const isLibrary =
    /auth|admin|^<request>/i.test(name) && !/^django\.contrib\.auth\.models\.User\.objects\.create$/.test(name);
  return isModel && !isLibrary;
}

function passwordsIn(value: Value): Taint[] {
  return taintsIn(value).filter(
    ({ label }) => password.test(wordsOf(label)) && !notOwnPassword.test(wordsOf(label).split(" ").slice(-2).join(" ")),
  );
}

function isTyped({ origin }: Taint): boolean {
  return origin === "input";
}

function isKept({ origin, id }: Taint): boolean {
  return origin === "stored" && id.startsWith("#");
}
