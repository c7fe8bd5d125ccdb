import { connect } from "node:net";
import type { BrowserContext } from "playwright-core";
import { screenSizes } from "../../model/picture";
import type { Result } from "../../model/problem";
import { startProxy } from "../../sandbox/network/start-proxy";
import { readUpstream } from "../../sandbox/network/upstream";
import type { Server } from "../../sandbox/server/start-server";
import { relayTo } from "../app/relay";
import { frontOf } from "../app/running-app";
import { borrowBrowser } from "../launch-shared";
import type { Visit } from "../stage";

/**
 * Lends `use` pages whose one way out is to a live preview and to `hosts`. A stage would not do: it starts a second app
 * in the folder and then puts the files back, while the owner is using them.
 */
export async function visitPreview<Value>(
  url: string,
  hosts: string[],
  use: (visit: Visit) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const { hostname, port } = new URL(url);
  const loan = await borrowBrowser();
  if (!loan.ok) return loan;
  // The preview is not ours to end, so connecting is all that the relay is given.
  const front = { connect: async (at) => connect(at).on("error", () => {}) } as Server;
  const site = { hostname, server: frontOf(relayTo(front, { host: "127.0.0.1", port: Number(port) }), () => true) };
  const contexts: BrowserContext[] = [];
  const proxy = await startProxy({ host: "127.0.0.1", port: 0 }, { registries: [], hosts }, readUpstream(), { site });
  const newPage: Visit["newPage"] = async (screen) => {
    const context = await loan.value.browser.newContext({
      viewport: screenSizes[screen],
      acceptDownloads: false,
      // Chromium would otherwise go to this computer's own ports directly.
      proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: "<-loopback>" },
    });
    contexts.push(context);
    return context.newPage();
  };
  try {
    return await use({ origin: `http://${hostname}`, newPage, refusedHosts: () => [...proxy.refusedHosts] });
  } finally {
    await Promise.allSettled(contexts.map((context) => context.close()));
    proxy.close();
    loan.value.giveBack();
  }
}
