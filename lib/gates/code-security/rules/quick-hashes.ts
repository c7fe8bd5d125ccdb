import type { SgNode } from "@ast-grep/napi";
import { oneOf } from "../../../domain/one-of";
import { notOwnPassword, password, wordsOf } from "../catalogue/words";
import type { CallEvent } from "../flow/run";
import { type Taint, taintsIn, type Value } from "../flow/value";
import { flawAt, type SecurityFlaw } from "./flaw";

const quickHash = oneOf(
  /^crypto\.(create(Hash|Hmac)\((md5|sha)[\w-]*\)\.update|hash|subtle\.digest)$/i,
  /^hashlib\.(md5|sha\w+|blake2[bs]|new)(\(\w*\)\.update)?$/i,
  /^(md5|sha1|js-sha\d+(\.sha\d+)?)$/i,
  /^(crypto-js|CryptoJS)[./](MD5|SHA\d+)$/i,
);

/** A call of one. A column named `password_hash`, or a method that is only named `set_password`, slows nothing. */
const slowHashCall =
  /bcrypt|scrypt|argon2|pbkdf2|(?<!def \w{0,30})(password_hash|set_password|make_password|pwd_context)(\.hash)?\(/i;

/** A quick hash of a password has honest uses: protocols that demand it, and look-ups in lists of leaked ones. */
const otherUse = /pwned|digest.?auth|\bnonce\b|\brealm\b|timingSafeEqual.*process\.env|process\.env.*timingSafeEqual/is;

const handlesPassword =
  /\b(hash|set|check|verify|compare|encrypt|encode) (password|pw|pwd)$|\bpassword (hash|matches)$/;
const holdsPassword = /\b(password|pw|pwd)( (hash|digest))?$/;
const somethingElse = /\b(token|code|otp|salt|pepper|key|secret|email|id|user|username|hash|hashed|algorithm)$/;

export function isQuickHash({ name }: CallEvent): boolean {
  return quickHash.test(name);
}

/** A password is known by its own name, by that of the function that hashes it, or by where the hash is kept. */
export function hashedQuickly(event: CallEvent): SecurityFlaw[] {
  const { name, args, file, at, within } = event;
  const taint = args.flatMap(passwordsIn)[0] ?? unnamedPassword(event);
  const isPassword =
    taint !== undefined || /\((\w+\.)*(password|passwd)(\.encode\([^()]*\))?\)$/i.test(at.text().slice(-100));
  const isFirstOfTwo = /sha-?(256|384|512)/i.test(name) && slowHashCall.test(within?.text() ?? "");
  return isPassword && !isFirstOfTwo && !otherUse.test(file.text.slice(0, 20_000))
    ? [flawAt("weak-password", event, { taint })]
    : [];
}

export function passwordsIn(value: Value): Taint[] {
  return taintsIn(value).filter(
    ({ label }) => password.test(wordsOf(label)) && !notOwnPassword.test(wordsOf(label).split(" ").slice(-2).join(" ")),
  );
}

function unnamedPassword({ args, at, within }: CallEvent): Taint | undefined {
  const ownName = within ? (within.field("name")?.text() ?? nameGivenTo(within)) : "";
  if (!handlesPassword.test(wordsOf(ownName)) && !holdsPassword.test(wordsOf(nameGivenTo(at)))) return undefined;
  return args.flatMap(taintsIn).find(({ origin, label }) => origin !== "stored" && !somethingElse.test(wordsOf(label)));
}

/** The variable, field or keyword that takes the result, after any calls chained on to it. */
function nameGivenTo(node: SgNode): string {
  const holder = node.ancestors().find((each) => !/^(call|member|attribute|await)/.test(String(each.kind())));
  if (!holder || !/^(assignment|variable_declarator|pair|keyword_argument)/.test(String(holder.kind()))) return "";
  return (holder.field("left") ?? holder.field("name") ?? holder.field("key"))?.text() ?? "";
}
