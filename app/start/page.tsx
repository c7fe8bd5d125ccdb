import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { FirstRun } from "@/components/first-run/first-run";
import { viewSetUp } from "@/lib/owner/projects/views/set-up";
import { viewInForce } from "@/lib/owner/rules/views/in-force";

export const metadata: Metadata = { title: "Get started" };

export default async function StartPage(): Promise<ReactNode> {
  await requireOwner();
  return <FirstRun setUp={await viewSetUp()} appChanges={(await viewInForce(null)).appChanges} />;
}
