import type { Browser, BrowserContext } from "playwright-core";
import { screenSizes } from "../../domain/picture";
import { type Proxy as OwnProxy, type OwnSite, startProxy } from "../../sandbox/network/start-proxy";
import { readUpstream } from "../../sandbox/network/upstream";
import type { Visit } from "../visit";
import { limitDownloads } from "./limit-downloads";
import { reloadWhenOutdated } from "./reload-when-outdated";

type Scene = {
  browser: Browser;
  site: OwnSite & { hostname: string };
  hosts: string[];
  /** Files from public CDNs, which are answered from our own copy of them. */
  replay?: { knows: (url: string) => boolean; answer: (url: string) => Promise<{ type: string; body: Buffer } | null> };
  /** What the app's own server was refused. */
  refusedHosts?: () => string[];
  serverLog?: Visit["serverLog"];
};

type OpenVisit = { visit: Visit; close: () => Promise<void> };

const onLoopback = { host: "127.0.0.1", port: 0 };

/** Pages whose one way out is a proxy of their own, to the app and the allowed hosts. */
export async function openVisit({
  browser,
  site,
  hosts,
  replay,
  refusedHosts = () => [],
  serverLog,
}: Scene): Promise<OpenVisit> {
  const proxy = await startProxy(onLoopback, { registries: [], hosts }, readUpstream(), { site });
  const prepare = async (context: BrowserContext): Promise<void> => {
    await Promise.all([context.addInitScript(hideNextBadge), limitDownloads(browser, context)]);
    if (!replay) return;
    await context.route(
      ({ href }) => replay.knows(href),
      async (route) => {
        const file = route.request().method() === "GET" ? await replay.answer(route.request().url()) : null;
        const headers = { "access-control-allow-origin": "*" };
        await (file ? route.fulfill({ contentType: file.type, body: file.body, headers }) : route.fallback());
      },
    );
  };
  return visitThrough(proxy, {
    browser,
    origin: `http://${site.hostname}`,
    refusedHosts,
    serverLog,
    prepare,
    acceptDownloads: true,
  });
}

/** Pages of the live site, which may load from any public host and can send nothing but a GET. They download nothing. */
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
  acceptDownloads?: boolean;
  serverLog?: Visit["serverLog"];
};

function visitThrough(
  proxy: OwnProxy,
  { browser, origin, refusedHosts, serverLog, prepare, serviceWorkers, acceptDownloads = false }: Setting,
): OpenVisit {
  const contexts: Promise<BrowserContext>[] = [];
  let closed = false;

  const visit: Visit = {
    origin,
    serverLog,
    newPage: async (screen) => {
      if (closed) throw new Error("The visit is over.");
      const context = browser.newContext({
        viewport: screenSizes[screen],
        acceptDownloads,
        serviceWorkers,
        // Chromium would otherwise go to this computer's own ports directly.
        proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: "<-loopback>" },
      });
      contexts.push(context);
      await prepare(await context);
      return reloadWhenOutdated(await (await context).newPage(), origin);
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
      sheet.replaceSync("#devtools-indicator, [data-nextjs-toast] { display: none !important }");
      root.adoptedStyleSheets = [sheet];
    }
    return root;
  };
}
