import { requireOwner } from "@/app/authenticate";
import { watchChanges } from "@/lib/owner/watch-changes";

/** Server-sent events: one message on connect, and one whenever there is something new to show. */
export async function GET(request: Request): Promise<Response> {
  await requireOwner();
  const changes = watchChanges(request.signal);
  const messages = new ReadableStream<string>({
    async pull(controller) {
      const change = await changes.next();
      if (change.done) controller.close();
      else controller.enqueue(`retry: 1000\ndata: ${change.value}\n\n`);
    },
  });
  return new Response(messages.pipeThrough(new TextEncoderStream()), {
    // `no-transform` keeps compression from holding messages back.
    headers: { "Content-Type": "text/event-stream", "Cache-Control": "no-cache, no-transform" },
  });
}
