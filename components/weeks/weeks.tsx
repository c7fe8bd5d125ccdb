import type { ReactNode } from "react";
import { readReportsAction } from "@/app/projects/[projectId]/reports/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { Empty, Section } from "@/components/ui/section";
import type { WeeksView } from "@/lib/owner/projects/views/weeks";
import { goalTitle } from "@/lib/owner/rows";
import type { WeekWords } from "@/lib/wording/projects/week-words";

export function Weeks({
  projectId,
  view: { lead, soFar, past, hasUnread },
}: {
  projectId: string;
  view: WeeksView;
}): ReactNode {
  const markRead = (
    <ActionButton action={readReportsAction} fields={{ projectId }}>
      Mark as read
    </ActionButton>
  );
  return (
    <Section title="Weekly reports" lead={lead} aside={hasUnread && markRead}>
      <div className="space-y-4">
        {[...(soFar ? [soFar] : []), ...past].map((week) => (
          <Week key={week.title} projectId={projectId} {...week} />
        ))}
        {!soFar && past.length === 0 && <Empty>There is nothing to report yet.</Empty>}
      </div>
    </Section>
  );
}

function Week({
  projectId,
  title,
  headline,
  lists,
  releases,
  problems,
  notes,
}: WeekWords & { projectId: string }): ReactNode {
  return (
    <article aria-label={title} className="card p-5 sm:px-6">
      <h3 className="text-small text-soft">{title}</h3>
      <p className="mb-1 font-medium text-heading">{headline}</p>
      <Facts>
        {lists.map((list) => (
          <Fact key={list.title} term={list.title}>
            <ul className="space-y-1">
              {list.goals.map(({ id, text }) => (
                <li key={id}>
                  <Link href={`/goals/${id}`} className="link">
                    <bdi>{goalTitle(text)}</bdi>
                  </Link>
                </li>
              ))}
            </ul>
          </Fact>
        ))}
        {releases.length > 0 && (
          <Fact term="Releases">
            <ul className="space-y-2">
              {releases.map(({ id, day, label, sentence }) => (
                <li key={id}>
                  {day}: {label}
                  <p className="text-small text-soft">{sentence}</p>
                </li>
              ))}
            </ul>
          </Fact>
        )}
        {problems.length > 0 && (
          <Fact term="On your live site">
            <ul className="space-y-1">
              {problems.map((line) => (
                <li key={line}>
                  <Link href={`/projects/${projectId}/live#problems`} className="link">
                    {line}
                  </Link>
                </li>
              ))}
            </ul>
          </Fact>
        )}
      </Facts>
      <p className="border-t pt-3 text-small text-soft">{notes.join(" ")}</p>
    </article>
  );
}
