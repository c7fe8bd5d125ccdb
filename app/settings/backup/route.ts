import { Readable } from "node:stream";
import { requireOwner } from "@/app/authenticate";
import { backupName, openBackup } from "@/lib/owner/backup/make-backup";

export async function GET(): Promise<Response> {
  await requireOwner();
  const headers = {
    "Content-Type": "application/gzip",
    "Content-Disposition": `attachment; filename="${backupName()}"`,
    "Cache-Control": "no-store",
  };
  return new Response(Readable.toWeb(await openBackup()) as ReadableStream, { headers });
}
