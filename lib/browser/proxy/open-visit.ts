import type { Server } from "node:http";
import type { Browser, BrowserContext } from "playwright-core";
import { screenSizes } from "../../model/picture";
import { type Proxy as OwnProxy, startProxy } from "../../sandbox/network/start-proxy";
import { readUpstream } from "../../sandbox/network/upstream";
import type { Visit } from "../stage";

type Scene = {
  browser: Browser;
  site: { hostname: string; server: Server };
  hosts: string[];
  /** What the app's own server was refused. */
  refusedHosts?: () => string[];
};

type OpenVisit = { visit: Visit; close: () => Promise<void> };

const onLoopback = { host: "127.0.0.1", port: 0 };

/** Pages whose one way out is a proxy of their own, to the app and the allowed hosts. */
export async function openVisit({ browser, site, hosts, refusedHosts = () => [] }: Scene): Promise<OpenVisit> {
  const proxy = await startProxy(onLoopback, { registries: [], hosts }, readUpstream(), { site });
  const prepare = (context: BrowserContext): Promise<unknown> => context.addInitScript(hideNextBadge);
  return visitThrough(proxy, { browser, origin: `http://${site.hostname}`, refusedHosts, prepare });
}

/** Pages of the live site, which may load from any public host and can send nothing but a GET. */
export async function openLiveVisit(browser: Browser, origin: string): Promise<OpenVisit> {
  const proxy = await startProxy(onLoopback, { registries: [origin], hosts: "any" }, readUpstream());
  const prepare = async (context: BrowserContext): Promise<void> => {
    await context.route("**", (route) =>
      route.request().method() === "GET" ? route.continue() : route.abort("aborted"),
    );
    // A socket that is routed and never connected leads nowhere.
    await context.routeWebSocket(/./, () => {});
  };
  return visitThrough(proxy, { browser, origin, refusedHosts: () => [], prepare, serviceWorkers: "block" });
}

type Setting = Required<Pick<Scene, "browser" | "refusedHosts">> & {
  origin: string;
  prepare: (context: BrowserContext) => Promise<unknown>;
  serviceWorkers?: "block";
};

function visitThrough(proxy: OwnProxy, { browser, origin, refusedHosts, prepare, serviceWorkers }: Setting): OpenVisit {
  const contexts: Promise<BrowserContext>[] = [];
  let closed = false;

  const visit: Visit = {
    origin,
    newPage: async (screen) => {
      if (closed) throw new Error("The visit is over.");
      const context = browser.newContext({
        viewport: screenSizes[screen],
        acceptDownloads: false,
        serviceWorkers,
        // Chromium would otherwise go to this computer's own ports directly.
        proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: "<-loopback>" },
      });
      contexts.push(context);
      await prepare(await context);
      return (await context).newPage();
    },
    refusedHosts: () => [...new Set([...proxy.refusedHosts, ...refusedHosts()])],
  };
  const close = async (): Promise<void> => {
    closed = true;
    await Promise.allSettled(contexts.map(async (context) => (await context).close()));
    proxy.close();
  };
  return { visit, close };
}

/** Runs in the page. The badge of Next's development server is no part of the app, and can cover a button. Its errors still show. */
function hideNextBadge(): void {
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    if (this.localName === "nextjs-portal") {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("#devtools-indicator { display: none !important }");
      root.adoptedStyleSheets = [sheet];
    }
    return root;
  };
}
