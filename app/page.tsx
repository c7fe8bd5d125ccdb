import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { FirstRun } from "@/components/first-run/first-run";
import { Home } from "@/components/home/home";
import { viewHome } from "@/lib/owner/views/home";
import { viewInForce } from "@/lib/owner/views/in-force";
import { viewSetUp } from "@/lib/owner/views/set-up";

export default async function HomePage({
  searchParams,
}: {
  searchParams: Promise<{ all?: string }>;
}): Promise<ReactNode> {
  await requireOwner();
  const allProjects = (await searchParams).all !== undefined;
  const [home, setUp] = await Promise.all([viewHome({ allProjects }), viewSetUp()]);
  return home.projects.length === 0 ? (
    <FirstRun setUp={setUp} appChanges={(await viewInForce(null)).appChanges} />
  ) : (
    <Home home={home} setUp={setUp} />
  );
}
