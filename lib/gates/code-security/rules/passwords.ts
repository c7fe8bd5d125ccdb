import type { CallEvent, Event } from "../flow/run";
import type { Taint } from "../flow/value";
import { flawAt, type SecurityFlaw } from "./flaw";
import { runsInBrowser } from "./places";
import { hashedQuickly, isQuickHash, passwordsIn } from "./quick-hashes";

const slowHash = /bcrypt|scrypt|argon2|pbkdf2|password_hash|passlib|set_password|make_password/i;

const saves = /\.(create|insert|insertOne|insert_one|addDoc|setDoc)$/;

/** `hashesElsewhere`: some file in reach uses a slow hash, as a model's own hook would. */
export function passwordFlaws(event: Event, hashesElsewhere: () => boolean): SecurityFlaw[] {
  if (event.kind === "compare") return comparedAsTyped(event);
  if (event.kind !== "call") return [];
  return isQuickHash(event) ? hashedQuickly(event) : storedAsTyped(event, hashesElsewhere);
}

export function usesSlowHash(text: string): boolean {
  return slowHash.test(text);
}

function comparedAsTyped(event: Event & { kind: "compare" }): SecurityFlaw[] {
  const [left = [], right = []] = event.sides.map(passwordsIn);
  const typed = [...(right.some(isKept) ? left : []), ...(left.some(isKept) ? right : [])].find(isTyped);
  return typed ? [flawAt("plain-password", event, { taint: typed })] : [];
}

function storedAsTyped(event: CallEvent, hashesElsewhere: () => boolean): SecurityFlaw[] {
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

function isTyped({ origin }: Taint): boolean {
  return origin === "input";
}

function isKept({ origin, id }: Taint): boolean {
  return origin === "stored" && id.startsWith("#");
}
