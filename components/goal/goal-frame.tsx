import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { Reported } from "@/components/live/reported";
import { Fold } from "@/components/ui/fold";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { scriptedSentence } from "@/lib/owner/goals/views/evidence-words";
import type { GoalView } from "@/lib/owner/goals/views/goal";
import { goalTitle } from "@/lib/owner/rows";

export function GoalFrame({
  view: { goal, project, report },
  children,
}: {
  view: GoalView;
  children: ReactNode;
}): ReactNode {
  const title = goalTitle(goal.text);
  return (
    <>
      <PageHeader
        trail={[
          { href: "/", label: "Home" },
          { href: `/projects/${project.id}`, label: project.name },
        ]}
        title={title}
      />
      {title !== goal.text && (
        <Fold label="Read the whole goal" className="mt-2 print:details-content:[content-visibility:visible]">
          <p dir="auto" className="max-w-3xl whitespace-pre-line">
            {goal.text}
          </p>
        </Fold>
      )}
      <Reported text={goal.reported} className="mt-3 max-w-3xl" />
      {report.scripted && (
        <p className="mt-2 flex gap-2 text-small text-soft">
          <ScrollText className="mt-0.5 size-4" /> {scriptedSentence}
        </p>
      )}
      <Tabs
        label="Goal"
        tabs={[
          { href: `/goals/${goal.id}`, label: "Progress" },
          { href: `/goals/${goal.id}/report`, label: "Report" },
        ]}
      />
      <div className="mt-6 sm:mt-8">{children}</div>
    </>
  );
}
