import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { requireOwner } from "@/app/authenticate";
import { receiveBackup } from "@/lib/owner/backup/restore/receive-backup";

/** The body is the backup itself, and goes straight to disk. */
export async function POST({ url, body }: Request): Promise<Response> {
  await requireOwner();
  const name = new URL(url).searchParams.get("name") ?? "";
  const open = (): Readable => (body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]));
  return Response.json(await receiveBackup({ name, open }));
}
