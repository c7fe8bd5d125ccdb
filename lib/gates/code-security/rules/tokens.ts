import type { CallEvent, Event } from "../flow/run";
import { taintsIn, type Value } from "../flow/value";
import { flawAt, type SecurityFlaw } from "./flaw";
import { runsInBrowser } from "./places";

/** A sign-in token that is believed without a check of its signature. */
export function tokenFlaws(event: Event): SecurityFlaw[] {
  if (
    event.kind !== "call" ||
    !/decode|verify|sign|getSession|atob|Buffer|unverified/i.test(event.name) ||
    runsInBrowser(event.file)
  )
    return [];
  if (trustsSession(event)) return [flawAt("session", event)];
  return allowsNoSignature(event) || (readsUnchecked(event) && !isCheckedNearby(event)) ? [flawAt("token", event)] : [];
}

function allowsNoSignature({ name, options }: CallEvent): boolean {
  const algorithms = options.fields?.get("algorithms");
  return (
    /jwt|jsonwebtoken|jose/i.test(name) &&
    [...(algorithms?.fields?.values() ?? [])].some(({ text }) => /^none$/i.test(text ?? ""))
  );
}

function readsUnchecked({ name, args, options, file, at }: CallEvent): boolean {
  const taints = args.slice(0, 1).flatMap(taintsIn);
  const isInput = taints.some(({ origin }) => origin === "input");
  const isOff = (value: Value | undefined): boolean => value?.truth === false;
  if (file.language === "python") {
    const isUnchecked =
      isOff(options.fields?.get("verify")) || isOff(options.fields?.get("options")?.fields?.get("verify_signature"));
    return /jwt\.decode$/.test(name) ? isUnchecked : /\.get_unverified_claims$/.test(name) && isInput;
  }
  if (/^jsonwebtoken\.decode$/.test(name)) return isInput || taints.some(({ origin }) => origin === "parameter");
  if (/^jwt-decode(\.jwtDecode)?$|^jose\.(decodeJwt|UnsecuredJWT\.decode)$/.test(name)) return isInput;
  const isMiddlePart = taints.some(
    ({ origin, id }) => origin === "input" && /(authorization|token|cookies|jwt).*\.1$/i.test(id),
  );
  return (
    /^(atob|Buffer\.from)$/.test(name) &&
    isMiddlePart &&
    /split\(["']\.["']\)/.test(at.parent()?.ancestors().slice(0, 5).at(-1)?.text() ?? "")
  );
}

/** Reading a token first, to pick a key or to see when it runs out, is sound. */
function isCheckedNearby({ within, at }: CallEvent): boolean {
  const around = (within ?? at)
    .text()
    .replace(at.text(), "")
    .replace(/(\/\/|#\s).*/g, "");
  if (/\.verify\(|jwtVerify\(|verifyIdToken\(|createHmac\(|jwt\.decode\([^)]*algorithms/.test(around)) return true;
  return /\bexp\b/.test(around) && !/\b(user|sub|role|admin|email|id|next)\b|user_?id|isAdmin/i.test(around);
}

/** On a server, Supabase's `getSession()` gives back whatever the visitor's cookie says. */
function trustsSession({ name, file, within, at }: CallEvent): boolean {
  if (!/\.auth\.getSession$/.test(name)) return false;
  const isServer =
    /["']use server["']|next\/(headers|server)|supabase\/server|createServer\w*Client|getServerSideProps/.test(
      file.text,
    );
  const around = (within ?? at).text();
  const isBelieved = /session\??\.user|!\s*(data\.)?session\b|if\s*\(\s*session\b/.test(around);
  return isServer && isBelieved && !/\.auth\.(getUser|getClaims)\(/.test(around);
}
