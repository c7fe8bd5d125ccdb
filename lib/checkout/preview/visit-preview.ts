import { connect } from "node:net";
import { borrowBrowser } from "../../browser/launch-shared";
import { openVisit } from "../../browser/proxy/open-visit";
import type { Visit } from "../../browser/visit";
import type { Result } from "../../domain/problem";
import { frontServer, type OwnAnswer } from "../front/front-server";
import { storageReportPath } from "../front/preview-storage";

/** What our own browser stores is nothing that the owner entered. */
const ignore: OwnAnswer = async (_, response) => void response.writeHead(204).end();

/**
 * Lends `use` pages whose one way out is to a live preview and to `hosts`. A checkout's visit would not do: it starts a second app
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
  const server = frontServer(({ headers, url: asked }) =>
    asked === storageReportPath
      ? ignore
      : {
          connect: async () => connect(Number(port), "127.0.0.1").on("error", () => {}),
          headers,
          outward: { inText: (text) => text, inBody: () => [] },
        },
  );
  const site = { hostname, server, answers: (host: string) => `.${host}`.endsWith(`.${hostname}`) };
  const { visit, close } = await openVisit({ browser: loan.value.browser, site, hosts });
  try {
    return await use(visit);
  } finally {
    await close();
    loan.value.giveBack();
  }
}
