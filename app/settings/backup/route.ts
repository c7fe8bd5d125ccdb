import { Readable } from "node:stream";
import { requireOwner } from "@/app/authenticate";
import { backupName, streamBackup } from "@/lib/owner/backup/make-backup";

export async function GET(): Promise<Response> {
  await requireOwner();
  const headers = {
    "Content-Type": "application/gzip",
    "Content-Disposition": `attachment; filename="${backupName()}"`,
    "Cache-Control": "no-store",
  };
  return new Response(Readable.toWeb(await streamBackup()) as ReadableStream, { headers });
}
