import type { Server } from "node:http";
import type { Browser, BrowserContext } from "playwright-core";
import { screenSizes } from "../../model/picture";
import { startProxy } from "../../sandbox/network/start-proxy";
import { readUpstream } from "../../sandbox/network/upstream";
import type { Visit } from "../stage";

type Scene = {
  browser: Browser;
  site: { hostname: string; server: Server };
  hosts: string[];
  /** What the app's own server was refused. */
  refusedHosts?: () => string[];
};

/** Pages whose one way out is a proxy of their own, to the app and the allowed hosts. */
export async function openVisit(scene: Scene): Promise<{ visit: Visit; close: () => Promise<void> }> {
  const { browser, site, hosts, refusedHosts = () => [] } = scene;
  const proxy = await startProxy({ host: "127.0.0.1", port: 0 }, { registries: [], hosts }, readUpstream(), { site });
  const contexts: Promise<BrowserContext>[] = [];
  let closed = false;

  const visit: Visit = {
    origin: `http://${site.hostname}`,
    newPage: async (screen) => {
      if (closed) throw new Error("The visit is over.");
      const context = browser.newContext({
        viewport: screenSizes[screen],
        acceptDownloads: false,
        // Chromium would otherwise go to this computer's own ports directly.
        proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: "<-loopback>" },
      });
      contexts.push(context);
      await (await context).addInitScript(hideNextBadge);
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
