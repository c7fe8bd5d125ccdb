import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { Parser } from "tar";
import type { Ecosystem } from "../types";
import type { RegistryConnection } from "./connection";

const mostUnpackedBytes = 200_000_000;

export async function download({ request }: RegistryConnection, ecosystem: Ecosystem, url: string): Promise<Buffer> {
  const { status, body } = await request(ecosystem, url, { accept: "*/*" });
  if (status !== 200) throw new Error(`HTTP ${status} for ${new URL(url).pathname}`);
  return body;
}

/** Every copy of a file in the top folder of a .tar.gz, since a later one replaces an earlier. Nothing is unpacked to disk. */
export async function topFileIn(archive: Buffer, name: string): Promise<string> {
  const tar = await promisify(gunzip)(archive, { maxOutputLength: mostUnpackedBytes });
  const chunks: Buffer[] = [];
  const parser = new Parser({
    strict: true,
    filter: (file) => file.replace(/^(\.\/)?[^/]+\//, "") === name,
    onReadEntry: (entry) => entry.on("data", (chunk) => chunks.push(chunk)),
  });
  await new Promise((resolve, reject) => parser.on("end", resolve).on("error", reject).end(tar));
  return Buffer.concat(chunks).toString();
}
