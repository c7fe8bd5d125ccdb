import { randomBytes } from "node:crypto";
import { outsideAddress } from "../../store/home/outside-address";
import { isPassFor, matches, passFor } from "./credentials";
import { isOwnUser, type SocketPorts } from "./is-own-user";

/** One run of the dashboard. Its link stops working when it ends. `spent` holds the links that work only once. */
export type DashboardLaunch = { port: number; token: string; spent: Set<string> };

export const dashboardAddress = "127.0.0.1";
export const signInPath = "/sign-in";
export const passMinutes = 10;

export function newLaunch(port: number): DashboardLaunch {
  return { port, token: randomBytes(24).toString("hex"), spent: new Set() };
}

export function signInLink({ port, token }: DashboardLaunch): string {
  return `http://${dashboardAddress}:${port}${signInPath}?token=${token}`;
}

/** A sign-in link for another device, through the owner's tunnel or proxy. Null when they have named none. */
export function phoneLink(now = Date.now()): string | null {
  const outside = outsideAddress();
  return outside && `${outside}${signInPath}?token=${passFor("sign in", now + passMinutes * 60_000)}`;
}

/** The link to put on a command line, which other users can list. It works once, and only for this user's programs. */
export function ownUserLink(printedLink: string): string {
  const link = new URL(printedLink);
  const purpose = `open ${link.searchParams.get("token")}`;
  link.searchParams.set("token", passFor(purpose, Date.now() + passMinutes * 60_000));
  return link.href;
}

export function redeemLink(token: string, launch: DashboardLaunch, connection?: SocketPorts): boolean {
  if (matches(token, launch.token) || isPassFor("sign in", token)) return true;
  const mayOpen = isPassFor(`open ${launch.token}`, token) && !launch.spent.has(token) && isOwnUser(connection);
  if (mayOpen) launch.spent.add(token);
  return mayOpen;
}
