import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { parseCookie, stringifySetCookie } from "cookie";
import { outsideAddress } from "../store/outside-address";
import { ownerSecret } from "../store/owner-secret";

/** One run of the dashboard. Its link stops working when it ends; the cookie does not. */
export type Launch = { port: number; token: string };

export type Visit = { method?: string; url?: string; headers: { host?: string; origin?: string; cookie?: string } };
export type Refusal = "foreign-host" | "foreign-origin" | "old-link" | "signed-out";
export type Admission =
  | { kind: "enter" }
  | { kind: "webhook"; projectId: string }
  | { kind: "sign-in"; cookie: string }
  | { kind: "refuse"; why: Refusal };

/** Cookies ignore ports, and the owner's own apps usually run on `localhost`. Under this name they never see ours. */
export const dashboardAddress = "127.0.0.1";
const signInPath = "/sign-in";
export const passMinutes = 10;
const oneYearInSeconds = 365 * 24 * 60 * 60;

export function newLaunch(port: number): Launch {
  return { port, token: randomBytes(24).toString("hex") };
}

export function signInLink({ port, token }: Launch): string {
  return `http://${dashboardAddress}:${port}${signInPath}?token=${token}`;
}

/** A sign-in link for another device, through the owner's tunnel or proxy. Null when they have named none. */
export function phoneLink(now = Date.now()): string | null {
  const outside = outsideAddress();
  return outside && `${outside}${signInPath}?token=${passUntil(now + passMinutes * 60_000)}`;
}

/** Decides what becomes of a request, before anything else sees it. */
export function admit({ method, url = "", headers }: Visit, launch: Launch): Admission {
  const outside = outsideAddress();
  const local = [dashboardAddress, "localhost", "[::1]"].map((name) => `http://${name}:${launch.port}`);
  const own = [...local, ...(outside ? [outside] : [])].map((address) => new URL(address));
  // A website can point its own name at this computer; its requests still carry that name.
  const reached = own.find(({ host }) => host === headers.host?.toLowerCase());
  if (!reached) return { kind: "refuse", why: "foreign-host" };
  // Its caller is a program, which proves itself by a signature.
  const projectId = method === "POST" && /^\/hooks\/([a-z0-9]{1,40})$/.exec(url)?.[1];
  if (projectId) return { kind: "webhook", projectId };

  const onlyReads = method === "GET" || method === "HEAD";
  const originIsFine = headers.origin === undefined ? onlyReads : own.some(({ origin }) => origin === headers.origin);
  if (!originIsFine) return { kind: "refuse", why: "foreign-origin" };

  const [path, query] = url.split("?");
  if (method === "GET" && path === signInPath) {
    const token = new URLSearchParams(query).get("token") ?? "";
    const until = Number.parseInt(token, 10);
    const isPass = until > Date.now() && matches(token, passUntil(until));
    const mayEnter = matches(token, launch.token) || isPass || isOwner(headers.cookie);
    return mayEnter
      ? { kind: "sign-in", cookie: ownerCookie(reached.protocol === "https:") }
      : { kind: "refuse", why: "old-link" };
  }
  return isOwner(headers.cookie) ? { kind: "enter" } : { kind: "refuse", why: "signed-out" };
}

export function isOwner(cookieHeader: string | null | undefined): boolean {
  const secret = ownerSecret();
  return matches(parseCookie(cookieHeader ?? "")[cookieName(secret)], secret);
}

/** `Lax`, since `Strict` would withhold it after a link that was clicked on another site. A GET changes nothing. */
function ownerCookie(secure: boolean): string {
  const secret = ownerSecret();
  return stringifySetCookie(cookieName(secret), secret, {
    httpOnly: true,
    secure,
    sameSite: "lax",
    path: "/",
    maxAge: oneYearInSeconds,
  });
}

function passUntil(time: number): string {
  return `${time}.${createHmac("sha256", ownerSecret()).update(`sign in until ${time}`).digest("hex").slice(0, 32)}`;
}

/** Named after the home's secret, so two homes do not clash, and one home may change its port. */
function cookieName(secret: string): string {
  return `wheelhouse-${digest(secret).toString("hex").slice(0, 12)}`;
}

function matches(given: string | null | undefined, expected: string): boolean {
  return timingSafeEqual(digest(given ?? ""), digest(expected));
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
