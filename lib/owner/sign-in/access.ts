import { outsideAddress } from "../../store/home/outside-address";
import {
  isOwner,
  isPassFor,
  keyHeader,
  matches,
  passFor,
  passParameter,
  passPath,
  picturesPass,
  programCookie,
} from "./credentials";
import type { SocketPorts } from "./is-own-user";
import { type DashboardLaunch, dashboardAddress, redeemLink, signInPath } from "./links";

type Headers = { host?: string; origin?: string; cookie?: string; accept?: string; [keyHeader]?: string | string[] };
export type DashboardRequest = { method?: string; url?: string; headers: Headers; socket?: SocketPorts };
export type AccessRefusal = "foreign-host" | "foreign-origin" | "old-link" | "signed-out";
export type Admission =
  /** `url` is the request's, less its pass. */
  | { kind: "enter"; url: string }
  | { kind: "public" }
  | { kind: "webhook"; projectId: string }
  | { kind: "sign-in"; cookie: string }
  | { kind: "sign-in-browser" }
  | { kind: "pass"; pass: string }
  | { kind: "refuse"; why: AccessRefusal };

const requestPassMs = 2 * 60_000;

/** The dashboard's own code, which is the same for every owner. A script tag cannot send the key. */
const publicFile = /^\/(_next\/static(\/(?!\.)([\w.()@~[\]-]|%(40|5[BD]))+)+|icon\.svg|manifest\.webmanifest)$/;

/** Decides what becomes of a request, before anything else sees it. */
export function admit({ method, url = "", headers, socket }: DashboardRequest, launch: DashboardLaunch): Admission {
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

  const [path = ""] = url.split("?");
  const query = new URLSearchParams(url.slice(path.length));
  if (onlyReads && publicFile.test(path)) return { kind: "public" };
  const hasKey = isOwner({ key: String(headers[keyHeader]), cookie: headers.cookie });
  if (method === "GET" && path === signInPath) {
    if (!hasKey && !redeemLink(query.get("token") ?? "", launch, socket)) return { kind: "refuse", why: "old-link" };
    if (headers.accept?.includes("text/html")) return { kind: "sign-in-browser" };
    return { kind: "sign-in", cookie: programCookie(reached.protocol === "https:") };
  }
  if (path === passPath) {
    if (!hasKey) return { kind: "refuse", why: "signed-out" };
    return { kind: "pass", pass: passFor(`read ${query.get("for")}`, Date.now() + requestPassMs) };
  }

  const pass = query.get(passParameter) ?? "";
  const showsPicture = /^\/pictures\/[\w-]+$/.test(path) && matches(pass, picturesPass());
  const hasPass = onlyReads && (showsPicture || isPassFor(`read ${path}`, pass));
  if (!hasKey && !hasPass) return { kind: "refuse", why: "signed-out" };
  query.delete(passParameter);
  return { kind: "enter", url: pass ? path + (query.size > 0 ? `?${query}` : "") : url };
}
