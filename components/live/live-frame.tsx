import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import type { Project } from "@/lib/domain/projects/project";

type Props = { project: Project; title: string; lead: string; children: ReactNode };

/** For the pages under Live site. */
export function LiveFrame({ project: { id, name }, title, lead, children }: Props): ReactNode {
  const trail = [
    { href: "/", label: "Home" },
    { href: `/projects/${id}`, label: name },
    { href: `/projects/${id}/live`, label: "Live site" },
  ];
  return (
    <div className="mx-auto max-w-2xl space-y-10">
      <PageHeader trail={trail} title={title} lead={lead} />
      {children}
    </div>
  );
}
