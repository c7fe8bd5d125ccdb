import type { ConsoleMessage, Dialog, Download, Page, Request, Response, WebError } from "playwright-core";
import type { FileToUpload } from "../../domain/goals/given-file";
import { isLoopback } from "../../domain/private-hosts";
import { insistedAnswer } from "../insisted-answer";
import { stillDrawing } from "../still-drawing";
import { type HandedOver, handOverPrefix, noteHandOver, nothingHandedOver } from "./download/handed-over";
import { installHandOvers } from "./in-page/hand-overs";
import { installLettering } from "./in-page/lettering";
import { installPulse } from "./in-page/pulse";
import type { NotedPlace } from "./looks/see-change";

/** What is going on in one visitor's browser. Listeners keep it up to date. */
export type PageWatch = {
  /** The newest tab. */
  page: Page;
  origin: string;
  /** The files of the owner's that a step may upload. */
  files: FileToUpload[];
  /** Under way. `isCaused` when it follows from something that a step did on the page. */
  requests: Map<Request, { since: number; isAnswered: boolean; isCaused: boolean }>;
  /** What the page was already waiting for when a step used it. Null until a step has. */
  standing: Set<string> | null;
  /** What this page has had answers from. */
  answered: Set<string>;
  /** The address of data that the page has long been waiting for. */
  slowData: string | null;
  /** Each address shown, in order. */
  addresses: string[];
  /** What alert and confirm boxes have said since the last action. Each is answered with OK. */
  alerts: string[];
  handedOver: HandedOver;
  /** What the latest Note step saw. */
  noted: NotedPlace | null;
  /** How many things the visitor has done. */
  actions: number;
  /** Addresses from which the app's scripts could not get data, wherever they are. */
  failures: Set<string>;
  /** The last outside host from which this page could not get a script, data or a file. */
  unreached: string | null;
  /** In ms, the length of the page's shortest timer that has yet to fire. */
  soonestTimer: number;
  /** Technical, for the builder. */
  errors: Set<string>;
  /** A script or a request of this page has failed, so some of the page may be missing. */
  isFaulty: boolean;
  /** One of the app's own parts has answered with an error of its own, on any page so far. */
  hasServerFailed: boolean;
  /** The last page that was asked for. */
  asked: string;
  /** Beats since anything changed, and beats with no request under way since the last action. */
  quiet: number;
  idle: number;
  /** When the page last answered. */
  heardAt: number;
  stop: () => void;
};

const endless = /[?&]transport=polling|\/sockjs|__webpack_hmr/;

export async function watchPage(first: Page, origin: string): Promise<PageWatch> {
  const context = first.context();
  const tabs: Page[] = [];
  const isOurs = (request: Request) => request.url().startsWith(`${origin}/`);
  const note = (request: Request, what: string) => {
    if (request.url().endsWith("/favicon.ico")) return;
    watch.errors.add(`${request.method()} ${addressOf(request)}: ${what}`);
    const { host } = new URL(request.url());
    const type = request.resourceType();
    if (/^(fetch|xhr)$/.test(type) && (isOurs(request) || request.method() === "GET"))
      watch.failures.add(request.url());
    if (/^(script|fetch|xhr|document)$/.test(type) && !isOurs(request) && !isLoopback(host)) watch.unreached = host;
  };
  const listeners = {
    page: (page: Page) => {
      tabs.push(page);
      Object.assign(watch, { page, quiet: 0 });
      watch.addresses.push(page.url());
      page.on("framenavigated", (frame) => frame === page.mainFrame() && watch.addresses.push(frame.url()));
      page.on("close", () =>
        Object.assign(watch, { page: tabs.findLast((tab) => !tab.isClosed()) ?? first, quiet: 0 }),
      );
    },
    request: (request: Request) => {
      if (isPageRequest(request)) watch.asked = request.url();
      if (/^(eventsource|media|ping)$/.test(request.resourceType()) || endless.test(request.url())) return;
      const isCaused = watch.standing !== null && !watch.standing.has(addressOf(request));
      watch.requests.set(request, { since: Date.now(), isAnswered: false, isCaused });
      watch.quiet = 0;
    },
    response: (response: Response) => {
      const [request, status] = [response.request(), response.status()];
      const entry = watch.requests.get(request);
      if (entry) entry.isAnswered = true;
      if (isPageRequest(request) && status !== 204 && (status < 300 || status >= 400)) {
        // The browser does not always report the end of requests that the old page made.
        for (const old of watch.requests.keys()) if (old !== request) watch.requests.delete(old);
        Object.assign(watch, { isFaulty: false, unreached: null, standing: null, answered: new Set() });
      }
      if (response.headers()["content-type"]?.startsWith("text/event-stream")) watch.requests.delete(request);
      if (status < 400) return;
      note(request, `status ${status}`);
      if (status >= 500 && (isOurs(request) || isLoopback(new URL(request.url()).host))) watch.hasServerFailed = true;
      const isNeeded = /^(script|fetch|xhr)$/.test(request.resourceType()) && isOurs(request);
      if (isNeeded && (status >= 500 || status === 404)) watch.isFaulty = true;
    },
    requestfinished: (request: Request) => {
      if (watch.requests.get(request)?.isAnswered && !request.failure()) watch.answered.add(request.url());
      if (watch.requests.delete(request)) watch.quiet = 0;
    },
    requestfailed: (request: Request) => {
      listeners.requestfinished(request);
      const reason = request.failure()?.errorText ?? "failed";
      if (reason === "net::ERR_ABORTED") return;
      note(request, reason);
      if (/^(script|fetch|xhr)$/.test(request.resourceType()) && isOurs(request)) watch.isFaulty = true;
    },
    download: (file: Download) => {
      watch.handedOver.download = { file, actions: watch.actions };
      watch.quiet = 0;
    },
    console: (message: ConsoleMessage) => {
      if (message.type() === "debug") noteHandOver(watch.handedOver, message.text());
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        watch.errors.add(`console: ${message.text()}`);
    },
    weberror: (error: WebError) => {
      watch.errors.add(`uncaught: ${error.error().message}`);
      watch.isFaulty = true;
    },
    dialog: (dialog: Dialog) => {
      const answer = insistedAnswer(dialog, watch.alerts) ?? dialog.defaultValue();
      watch.alerts.push(dialog.message());
      dialog.accept(answer).catch(() => {
        // It is gone already if its tab has closed.
      });
    },
  };
  const each = (way: "on" | "off") => {
    for (const [event, listener] of Object.entries(listeners)) context[way](event as "close", listener as () => void);
  };
  const watch: PageWatch = {
    page: first,
    origin,
    files: [],
    requests: new Map(),
    standing: null,
    answered: new Set(),
    slowData: null,
    addresses: [],
    alerts: [],
    handedOver: nothingHandedOver(),
    noted: null,
    actions: 0,
    failures: new Set(),
    unreached: null,
    soonestTimer: Number.POSITIVE_INFINITY,
    errors: new Set(),
    isFaulty: false,
    hasServerFailed: false,
    asked: origin,
    quiet: 0,
    idle: 0,
    heardAt: Date.now(),
    stop: () => each("off"),
  };
  await context.addInitScript(installPulse, stillDrawing);
  await context.addInitScript(installLettering);
  await context.addInitScript(installHandOvers, handOverPrefix);
  listeners.page(first);
  each("on");
  return watch;
}

export function addressOf(request: Request): string {
  return request.url().replace(/\?.*/, "");
}

function isPageRequest(request: Request): boolean {
  if (!request.isNavigationRequest()) return false;
  try {
    return request.frame().parentFrame() === null;
  } catch {
    // A new tab has no frame until its first answer.
    return true;
  }
}
