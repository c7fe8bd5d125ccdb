import type { IncomingMessage } from "node:http";
import { type AppSpec, frontPart } from "../../domain/projects/app-spec";
import type { Replay } from "../cdn/open-replay";
import { traitsOf } from "../stacks/known";
import type { OwnAnswer } from "./front-server";
import { replacerFor } from "./replace-addresses";

const inStyles = ["url(", 'url("', "url('"];

/** The owner's browser has no proxy of ours, so its pages name our copy of each CDN file. `host` is the app's own. */
export function cdnSwaps(spec: AppSpec, host: string): [string, string][] {
  const front = frontPart(spec);
  const openings = front && traitsOf(front).checksPictureHosts ? ['src="', 'href="', ...inStyles] : [""];
  return spec.cdnAddresses.flatMap((address) => {
    const { hostname, pathname } = new URL(address);
    const path = pathname.replace(/\/$/, "");
    return openings.flatMap((opening) =>
      ["https:", "http:", ""].map((scheme): [string, string] => [
        `${opening}${scheme}//${hostname}${path}`,
        `${opening}http://${hostname}.cdn.${host}${path}`,
      ]),
    );
  });
}

/** The address that Next.js is asked to fetch a picture from, if that is what the request is. */
export function pictureForNext({ url = "" }: IncomingMessage): string | null {
  return url.startsWith("/_next/image?") ? new URL(url, "http://app").searchParams.get("url") : null;
}

export function answerFromCdn(replay: Replay, address: string, host: string): OwnAnswer {
  return async (_, response) => {
    const file = (await replay.answer(address)) ?? (await replay.answer(address.replace(/^https:/, "http:")));
    if (!file) return void response.writeHead(404).end();
    // A stylesheet names its fonts by their own addresses.
    const swaps = (file.type.startsWith("text/css") ? replay.hosts() : []).flatMap((name) =>
      inStyles.map((opening): [string, string] => [
        `${opening}https://${name}`,
        `${opening}http://${name}.cdn.${host}`,
      ]),
    );
    const body = replacerFor(new Map(swaps)).inText(file.body.toString("latin1"));
    response.writeHead(200, { "content-type": file.type, "access-control-allow-origin": "*" }).end(body, "latin1");
  };
}
