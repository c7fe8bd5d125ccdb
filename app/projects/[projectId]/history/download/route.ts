import { Readable } from "node:stream";
import { notFound } from "next/navigation";
import { requireOwner } from "@/app/authenticate";
import { commitSchema } from "@/app/forms";
import { openSavedFiles } from "@/lib/owner/goals/views/taken-out";

export async function GET(request: Request, { params }: { params: Promise<{ projectId: string }> }): Promise<Response> {
  await requireOwner();
  const commit = commitSchema.safeParse(new URL(request.url).searchParams.get("commit")).data ?? notFound();
  const zip = (await openSavedFiles((await params).projectId, commit)) ?? notFound();
  const headers = {
    "Content-Type": "application/zip",
    "Content-Disposition": `attachment; filename="saved-files-${commit.slice(0, 7)}.zip"`,
    "Cache-Control": "no-store",
  };
  return new Response(Readable.toWeb(zip) as ReadableStream, { headers });
}
