import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { Ecosystem } from "../types";
import type { Connection } from "./connection";

const mostUnpackedBytes = 200_000_000;

export async function download({ request }: Connection, ecosystem: Ecosystem, url: string): Promise<Buffer> {
  const { status, body } = await request(ecosystem, url, { accept: "*/*" });
  if (status !== 200) throw new Error(`HTTP ${status} for ${new URL(url).pathname}`);
  return body;
}

/** Every copy of a file in the top folder of a .tar.gz, since a later one replaces an earlier. Nothing is unpacked to disk. */
export async function topFileIn(archive: Buffer, name: string): Promise<string> {
  const tar = await promisify(gunzip)(archive, { maxOutputLength: mostUnpackedBytes });
  let text = "";
  for (let start = 0; start + 512 <= tar.length && tar[start] !== 0; ) {
    const field = (offset: number, length: number): string =>
      tar.toString("utf8", start + offset, start + offset + length).replace(/\0.*/s, "");
    const size = Number.parseInt(field(124, 12), 8);
    if (!(size >= 0)) throw new Error("The archive is damaged");
    if (field(0, 100).replace(/^(\.\/)?[^/]+\//, "") === name)
      text += tar.toString("utf8", start + 512, start + 512 + size);
    start += 512 + Math.ceil(size / 512) * 512;
  }
  return text;
}
