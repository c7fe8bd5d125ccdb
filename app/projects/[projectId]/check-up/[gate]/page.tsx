import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { GateFaults } from "@/components/check-up/gate-faults";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { faultsPerPage, viewGateFaults } from "@/lib/owner/check-up/views/check-up";
import { viewProject } from "@/lib/owner/projects/views/project";
import { capitalised, count } from "@/lib/wording/count";

export const metadata: Metadata = { title: "Check-up" };

type Props = { params: Promise<{ projectId: string; gate: string }>; searchParams: Promise<{ page?: unknown }> };

export default async function GateFaultsPage({ params, searchParams }: Props): Promise<ReactNode> {
  await requireOwner();
  const { projectId, gate } = await params;
  const { project } = (await viewProject(projectId)) ?? notFound();
  const page = z.coerce
    .number()
    .int()
    .min(1)
    .catch(1)
    .parse((await searchParams).page);
  const checkUp = `/projects/${project.id}/check-up`;
  // A newer check-up may have less to show.
  const faults = (await viewGateFaults(project, gate, page)) ?? redirect(checkUp);
  const pages = Math.ceil(faults.total / faultsPerPage);
  return (
    <div className="mx-auto max-w-3xl space-y-6">
      <PageHeader
        trail={[
          { href: "/", label: "Home" },
          { href: `/projects/${project.id}`, label: project.name },
          { href: checkUp, label: "Check-up" },
        ]}
        title={`${capitalised(count(faults.total, "problem"))} from one check`}
        lead={pages > 1 && `Page ${page} of ${pages}`}
      />
      <GateFaults projectId={project.id} faults={faults}>
        {page > 1 && (
          <Link href={`${checkUp}/${faults.id}?page=${page - 1}`} className="link">
            Previous page
          </Link>
        )}
        {page < pages && (
          <Link href={`${checkUp}/${faults.id}?page=${page + 1}`} className="link">
            Next page
          </Link>
        )}
        <Link href={checkUp} className="link sm:ml-auto">
          Back to the check-up
        </Link>
      </GateFaults>
    </div>
  );
}
