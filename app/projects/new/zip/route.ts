import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { requireOwner } from "@/app/authenticate";
import { ok } from "@/lib/domain/problem";
import { createProject } from "@/lib/owner/projects/new/create-project";

/** The body is the zip file itself, and goes straight to disk. An action would hold it in memory, and takes far less. */
export async function POST({ url, headers, body }: Request): Promise<Response> {
  await requireOwner();
  const zip = {
    name: new URL(url).searchParams.get("name") ?? "",
    size: Number(headers.get("content-length")),
    open: () => (body ? Readable.fromWeb(body as ReadableStream) : Readable.from([])),
  };
  const project = await createProject({ kind: "zip", zip });
  return Response.json(project.ok ? ok(project.value.id) : project);
}
