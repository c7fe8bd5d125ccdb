import { connect } from "node:net";
import { borrowBrowser } from "../../browser/launch-shared";
import { openVisit } from "../../browser/proxy/open-visit";
import type { Visit } from "../../browser/stage";
import type { Result } from "../../model/problem";
import type { Server } from "../../sandbox/server/start-server";
import { relayTo } from "../app/relay";
import { frontOf } from "../app/running-app";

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
  const { visit, close } = await openVisit({ browser: loan.value.browser, site, hosts });
  try {
    return await use(visit);
  } finally {
    await close();
    loan.value.giveBack();
  }
}
