import { isPlaceholder, looksRandom } from "./looks";
import { roleOf, type SecretRole } from "./secret-names";
import type { SecretSighting } from "./sighting";
import { kindOfRole, type ValueUse, weighValue } from "./weigh-value";

type Form = { use: ValueUse; follows: RegExp; precedes?: RegExp };

const gap = String.raw`\s{0,40}`;
const wrapper = String.raw`(?:(?:new )?(?:TextEncoder\(\)\.encode|Buffer\.from|SecretStr|\[\]byte|String)?\(${gap})?`;
const literal = String.raw`${wrapper}[bru]?(?<quote>\\?["'\x60])(?<value>(?:(?!\k<quote>)[^\n]){1,512})\k<quote>`;
const bare = String.raw`(?<value>[^\s"'\x60;,&\\]{1,512})(?=$|[\s"'\x60;&\\])`;
const closed = String.raw`(?:\\?["'\x60])?\]?`;
const type = String.raw`(?:: ?[\w&[\]| ]{1,30}?| string)?`;
const lookUp = String.raw`[\w.]{1,60}(?:[[(]["'][\w.-]{1,60}["'][\])])?`;
const otherwise = String.raw`${gap}(?:\|\|=?|\?\?=?|\?:|or\b)${gap}`;

const form = (use: ValueUse, follows: string, precedes?: RegExp): Form => ({
  use,
  follows: new RegExp(follows, "yd"),
  precedes,
});

/** The ways in which a value follows its name. The first that fits is taken. */
const forms: Form[] = [
  form("set", `${closed}${type} {0,40}:?=${gap}${literal}`),
  form("field", `${closed} {0,40}(?:=>|:)${gap}${literal}`),
  form("used", String.raw`["']\) \{ ${literal}`),
  form("used", String.raw`${closed}\)?${otherwise}${literal}`),
  form("used", `${closed}${type} ?[=:] ?${lookUp}${otherwise}${literal}`),
  form("used", String.raw`${closed} ?[=:] ?[\w.]{0,20}(?:env|environ\.get)\(${gap}["']\w{1,60}["'],${gap}${literal}`),
  form("used", String.raw`${closed}\)? ?(?:[=!]==? ?|\.equals\()${literal}`, /(?<!typeof [\w.?]{0,60})$/),
  form("used", `["'],${gap}(?:default ?= ?)?${literal}`, /(env|environ\.get|config|default|fetch|property)\(\s*["']$/i),
  form("set", `["'],${gap}${literal}`, /(define|set|put|header|append)\(\s*["']$/i),
  form("set", String.raw`:[-=]?(?<value>[^\s}?$][^\s}]{0,200})\}`, /\$\{$/),
  form("set", ` ${literal}`, /(WITH|ENCRYPTED|LOGIN|ENV|-) ?$/),
  form("set", String.raw`>(?<value>[^\s<]{1,200})</`, /<$/),
  form("bare", String.raw`["']?\s{1,40}value ?[:=] ?["']?${bare}`, /(name|key) ?[:=] ?["']?$/),
  form("bare", String.raw`: (?<value>\w{1,60}[&;,][^\s"'\x60]{0,60}\w)(?=\n|$)`),
  form("bare", `(?: {0,20}= {0,3}|: {1,20})${bare}`),
  form("bare", ` ${bare}`, /(ENV |\s--)$/),
];

/** Values that go by the name of a secret, in any language or settings file. */
export function findByName(text: string): SecretSighting[] {
  const found: SecretSighting[] = [];
  const hint = /(?:pass|pw|secret|token|key|credential|pepper|appid|(?<=admin_?)pin)[\w-]{0,60}/gi;
  for (let hit = hint.exec(text); hit; hit = hint.exec(text)) {
    const end = hint.lastIndex;
    if (!/^(\\?["'`])?[\])]{0,2}\s{0,40}([=:,>|?!"']|or\b|\.equals|value|string)|^ \S/.test(text.slice(end, end + 50)))
      continue;
    let start = hit.index;
    while (start > hit.index - 60 && /[\w.-]/.test(text.charAt(start - 1)) && !text.startsWith("--", start - 2))
      start--;
    const name = text.slice(start, end);
    const role = roleOf(name);
    const sighting = role && valueAfter(text, name, start, role);
    if (sighting) found.push(sighting);
  }
  return found;
}

function valueAfter(text: string, name: string, nameStart: number, role: SecretRole): SecretSighting | null {
  const lead = text.slice(Math.max(0, nameStart - 80), nameStart);
  for (const { use, follows, precedes } of forms) {
    follows.lastIndex = nameStart + name.length;
    const match = follows.exec(text);
    const [start, end] = match?.indices?.groups?.value ?? [];
    if (!match || start === undefined || end === undefined || precedes?.test(lead) === false) continue;
    const value = text.slice(start, end);
    // Part of an address or of a connection string, inside a string of the code.
    const isParameter = /[?&;]$|\b(host|user|dbname)=\S+ $/.test(lead) && /^=\S/.test(match[0]);
    const isBare = use === "bare" && !isParameter;
    if (use === "bare" && isCodeOrProse(name, match[0], value, lead)) return null;
    if (use !== "bare" && isOtherString(name, value, lead, match[0])) return null;
    if ((use === "set" || use === "field") && namesItself(name, value, role)) return null;
    if (role === "key" && isPublicSearchKey(text.slice(Math.max(0, start - 300), end + 300))) return null;
    if (isPlaceholder(value) && isCheckForPlaceholder(name, match[0], lead)) return null;
    const certainty = weighValue(role, value, use);
    return certainty && { kind: kindOfRole[role], certainty, start, end, value, label: name, isBare };
  }
  return null;
}

function isOtherString(name: string, value: string, lead: string, matched: string): boolean {
  const isChoice = /^["']? ?:/.test(matched) && /(\? ?|case )["']?$/.test(lead);
  // In `"Password: " + typed + "!"`, the quotes face outwards.
  const isBetweenStrings = /^[\s,+)]|[\s+(]$/.test(value);
  const isResult = name === "pass" && !/user/i.test(lead) && !/\d/.test(value);
  const isPackageVersion = /^[~^>=]*\d+\.[\dx]+(\.[\dx][\w.-]*)?$|^(latest|workspace:.*|catalog:.*)$/.test(value);
  return isChoice || isBetweenStrings || isResult || isPackageVersion || (value === name && /^[A-Z]/.test(name));
}

/** As in `ApiKey = "api_key"`. A lazy signing secret looks the same, so there only a constant or a member is let off. */
function namesItself(name: string, value: string, role: SecretRole): boolean {
  const squashed = (text: string): string => text.replace(/[^a-z\d]/gi, "").toLowerCase();
  if (!squashed(name).endsWith(squashed(value))) return false;
  return role !== "signing" || /[A-Z]/.test(value) || /^[A-Z][a-z]|^SECRET$/.test(name);
}

/** As in `if (JWT_SECRET === "change-me") throw …`: a setting is compared, and not what a visitor sent. */
function isCheckForPlaceholder(name: string, matched: string, lead: string): boolean {
  const isSetting =
    /(^|\.)[A-Z][A-Z\d_]+$|^(settings|config)\./.test(name) && !/req|headers|body|form/i.test(lead.slice(-25) + name);
  return isSetting && /^\W{0,4}[=!]=/.test(matched);
}

function isPublicSearchKey(around: string): boolean {
  return /appId/.test(around) && /indexName/.test(around) && !/admin|write/i.test(around);
}

/** With no quotes to go by, `password = typed` and “Password: required” must not be taken for settings. */
function isCodeOrProse(name: string, matched: string, value: string, lead: string): boolean {
  if (/^[\w$.?!]+[([<]|^[([{!*|>]|^[A-Za-z_$][\w$]*(\??\.[A-Za-z_]\w*)+\W*$|^[\w.]+[)\]}:]+$/.test(value))
    return !looksRandom(value) || value.length < 40;
  const isTypeOrVariable =
    /^([A-Z][a-z]+\d{0,2})+(Array|String|Bytes|Key)$|^(input|arg|value|data|str|text|param)\d$/.test(value);
  if (isTypeOrVariable || /^(pass|PASS|PWD)$/.test(name)) return true;
  if (looksRandom(value) || /^(?!.*pass|.*secret|.*key|.*token).*\d|\d\d|[!@#%^]/i.test(value)) return false;
  const isSetting = /^[A-Z\d_]+$/.test(name) && !matched.startsWith(" =");
  const isOwnLine = /(^|\n)[ -]*$/.test(lead) && /^[a-z.]/.test(name) && /^(: |=\S)/.test(matched);
  return !isSetting && !(isOwnLine && /^[a-z\d-]{6,}$/.test(value));
}
