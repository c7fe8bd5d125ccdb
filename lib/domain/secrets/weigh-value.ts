import { isDummyKey, isPlaceholder, isSlot, isStockPassword, looksRandom, looksStrong, wordsOf } from "./looks";
import type { SecretRole } from "./secret-names";
import type { Certainty, SecretKind } from "./sighting";

/** A `field` of an object is often a label. `used`: compared with, fallen back on, or handed to a function. Then even a placeholder is in force. */
export type ValueUse = "set" | "field" | "bare" | "used";

export const kindOfRole: Record<SecretRole, SecretKind> = {
  password: "password",
  signing: "signing-secret",
  key: "service-key",
  token: "service-key",
};

const otherThing =
  /^(https?:|file:|[.~]{0,2}\/[\w./-]{0,80}$|[#.][a-z][a-z_-]*$|--?[a-z]|\^|\\|\$(2[abxy]|argon2\w*|[156y]|scrypt|pbkdf2[\w-]*)\$|(pbkdf2|scrypt|sha\d{1,3}|md5)[_:$-]|0x[a-fA-F\d]{40}$|(pk|phc|pub|public|pubkey|sb_publishable)[_.-]|ssh-|-----)|\.(json|pem|txt|key|ya?ml|html?|[jt]sx?|py|svg|png|env)$|[a-z]\[[a-z]|\|[a-z]{3}/;
const keyword =
  /^(true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|string|str|text|bytes|number|int|bool(ean)?|any|unknown|object|function|varchar|required|optional|hidden|masked|default|auto|input|email|name|value|field|include|inherit|read|write|always|never|same-origin|utf-?8|base64|hex|ascii|[HRE]S\d{3}|sha-?\d+|lock|eye|wrong|invalid|incorrect|\W+|\d{1,3})$/i;
const aboutSecrets = /\b(pass(word|wd|phrase)?s?|pwd|secrets?|tokens?|keys?|credentials?)\b/;
const uuid = /^[a-f\d]{8}(-[a-f\d]{4}){3}-[a-f\d]{12}$/i;

/** Whether a value that goes by a secret's name is one. Null when it is plainly something else. */
export function weighValue(role: SecretRole, value: string, use: ValueUse): Certainty | null {
  if (value.length < 3 || isSlot(value) || keyword.test(value) || /[^ -~]/.test(value)) return null;
  if (otherThing.test(value) && !(/^[/.]/.test(value) && looksRandom(value))) return null;
  if (uuid.test(value)) return role === "token" || isDummyKey(value) ? null : "likely";
  if (looksRandom(value)) return isDummyKey(value) || (role === "token" && value.length < 20) ? null : "likely";
  if (role === "token" || /^[A-Z]+(_[A-Z\d]+)+$/.test(value)) return null;
  if (role === "key") return isChosenKey(value, use) ? "possible" : null;
  if (role === "signing") return isSigningSecret(value, use) ? "possible" : null;
  if (!isPassword(value, use)) return null;
  return looksStrong(value) ? "likely" : "possible";
}

function isChosenKey(value: string, use: ValueUse): boolean {
  if (isPlaceholder(value) || isDummyKey(value) || value.includes(" ")) return false;
  if (use === "used") return value.length >= 8 && !/^(dev|local|no)[-_]/.test(value);
  return value.length >= (use === "bare" ? 6 : 10) && /\d/.test(value);
}

function isSigningSecret(value: string, use: ValueUse): boolean {
  if (use === "used" || looksRandom(value.replaceAll(" ", ""))) return true;
  if (/^[a-z]{1,4}$|-secrets$/.test(value) && !/^(dev|sh+|key)$/.test(value)) return false;
  if (use === "bare" && (isPlaceholder(value) || isStockPassword(value))) return false;
  if (/^(.)\1*$|^(test|mock|fake|dummy)|^[A-Z][a-z]+$|^(client|api)_?secret$/.test(value)) return false;
  return (
    !value.includes(" ") || (/^[a-z\d ]+$/.test(value) && !/\b(the|of|to|for|must|required|missing)\b/.test(value))
  );
}

function isPassword(value: string, use: ValueUse): boolean {
  if (use === "used") return !/^(your|xxx)/i.test(value);
  if (value.length < 4 || isPlaceholder(value) || (isStockPassword(value) && value !== "admin")) return false;
  const words = wordsOf(value);
  // Four small words or more: a pass phrase, or the kind of password that Google makes for apps.
  if (value.includes(" ")) return /^[a-z]{4,}( [a-z]{4,}){3,}$/.test(value) && !aboutSecrets.test(words);
  if (/^[a-z_-]+(\.[a-z_-]+)+$|^[a-z]+[:*]$/i.test(value)) return false;
  if (use !== "set" && /^[A-Z]([a-z]+|[A-Z]+)$/.test(value)) return false;
  if (/^[a-z ]+$/.test(words) && /\b(pwd?|hash|key|lock|icon|field|input|label|passwort|senha)\b/.test(words))
    return false;
  return !/\bpass(word|wd)?\d?\b/.test(words) || /\d\d|[!@#$%]|super|secret|strong|secure|admin/i.test(value);
}
