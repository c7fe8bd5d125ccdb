import { headers } from "next/headers";
import { isOwner } from "@/lib/owner/access";

/** The first line of every action, page and route. server.ts has checked already; this holds if it is ever bypassed. */
export async function requireOwner(): Promise<void> {
  if (!isOwner((await headers()).get("cookie"))) throw new Error("This request does not come from the owner.");
}
