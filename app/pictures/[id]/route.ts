import { requireOwner } from "@/app/authenticate";
import { viewPicture } from "@/lib/owner/goals/views/picture";

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  await requireOwner();
  const picture = await viewPicture((await params).id);
  if (!picture) return new Response(null, { status: 404, headers: { "Cache-Control": "no-store" } });
  return new Response(Buffer.from(picture.base64, "base64"), {
    headers: {
      "Content-Type": picture.mediaType,
      "X-Content-Type-Options": "nosniff",
      // An id is a hash of the picture, so what it names never changes.
      "Cache-Control": "private, max-age=31536000, immutable",
    },
  });
}
