import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { FirstRun } from "@/components/first-run/first-run";
import { Home } from "@/components/home/home";
import { viewHome } from "@/lib/owner/projects/views/home";
import { viewSetUp } from "@/lib/owner/projects/views/set-up";
import { viewInForce } from "@/lib/owner/rules/views/in-force";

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
