import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { parseCookie, stringifySetCookie } from "cookie";
import { ownerSecret } from "../../store/home/owner-secret";

export const keyHeader = "x-wheelhouse-key";
/** The parameter that carries a pass, where a request can carry no header. */
export const passParameter = "pass";
export const passPath = "/sign-in/pass";

const oneYearInSeconds = 365 * 24 * 60 * 60;

/** A browser keeps it in `localStorage`, which belongs to one port. A cookie would go to every port of the computer. */
export function ownerKey(): string {
  return sign("key");
}

/** Differs between homes, so that two of them do not clash. */
export function keyName(): string {
  return `wheelhouse-${sign("name").slice(0, 12)}`;
}

export function isOwner({ key, cookie }: { key?: string | null; cookie?: string | null }): boolean {
  return matches(key, ownerKey()) || matches(parseCookie(cookie ?? "")[keyName()], ownerKey());
}

/** For a program that follows the sign-in link. No browser is ever given it. */
export function programCookie(secure: boolean): string {
  const options = { httpOnly: true, secure, sameSite: "lax", path: "/", maxAge: oneYearInSeconds } as const;
  return stringifySetCookie(keyName(), ownerKey(), options);
}

/** Shows a picture to whoever knows its id too, and opens nothing else. It lasts, so that browsers can keep pictures. */
export function picturesPass(): string {
  return sign("pictures");
}

export function passFor(purpose: string, until: number): string {
  return `${until}.${sign(`${purpose} until ${until}`)}`;
}

export function isPassFor(purpose: string, given: string): boolean {
  const until = Number.parseInt(given, 10);
  return until > Date.now() && matches(given, passFor(purpose, until));
}

export function matches(given: string | null | undefined, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given ?? ""), digest(expected));
}

function sign(purpose: string): string {
  return createHmac("sha256", ownerSecret()).update(purpose).digest("hex");
}
