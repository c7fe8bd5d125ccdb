import { headers } from "next/headers";
import { isOwner, keyHeader } from "@/lib/owner/sign-in/credentials";

/** The first line of every action, page and route. server.ts has checked already; this holds if it is ever bypassed. */
export async function requireOwner(): Promise<void> {
  const key = (await headers()).get(keyHeader);
  if (!isOwner({ key })) throw new Error("This request does not come from the owner.");
}
