import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { claimNotifications, type Notification } from "@/lib/owner/claim-notifications";
import { viewHome } from "@/lib/owner/projects/views/home";

export type WaitingCount = { count: number; notifications: Notification[] };

/** How much needs the owner. Each notification is handed out once, so only to a browser that can show it. */
export async function POST(request: Request): Promise<Response> {
  await requireOwner();
  const { canNotify } = z.object({ canNotify: z.boolean() }).parse(await request.json());
  const count = (await viewHome()).needsYou.length;
  return Response.json({ count, notifications: canNotify ? await claimNotifications() : [] } satisfies WaitingCount);
}
