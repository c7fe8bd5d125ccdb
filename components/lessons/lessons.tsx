import { Trash } from "lucide-react";
import type { ReactNode } from "react";
import { judgeLessonAction } from "@/app/projects/[projectId]/lessons/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Fold } from "@/components/ui/fold";
import { Link } from "@/components/ui/link";
import { Empty, Section } from "@/components/ui/section";
import { Badge } from "@/components/ui/tone";
import { mostLessons } from "@/lib/domain/projects/lesson";
import type { LessonView } from "@/lib/owner/projects/views/lessons";

export function Lessons({
  projectId,
  lessons,
  lead,
}: {
  projectId: string;
  lessons: LessonView[];
  lead: string;
}): ReactNode {
  return (
    <Section title="Lessons" lead={`${lead} Later builders are told of the top ones. We keep up to ${mostLessons}.`}>
      {lessons.length === 0 ? (
        <Empty>There are no lessons yet.</Empty>
      ) : (
        <ul className="card divide-y">
          {lessons.map((lesson) => (
            <Lesson key={lesson.cause} projectId={projectId} lesson={lesson} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function Lesson({ projectId, lesson }: { projectId: string; lesson: LessonView }): ReactNode {
  const { cause, gate, advice, standing, rootCause, sources } = lesson;
  const becoming = (state: string) => ({ action: judgeLessonAction, fields: { projectId, cause, state } });
  return (
    <li className="space-y-3 p-5 sm:px-6">
      <div className="grid grid-cols-[minmax(0,1fr)_max-content] items-start gap-4">
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-2 text-caption text-soft">
            {gate} {standing === "rule" && <Badge tone="good">Standing rule</Badge>}
          </p>
          <p className="font-medium">{advice}</p>
          {rootCause && <p className="mt-1 text-small text-soft">{rootCause}</p>}
        </div>
        <ActionButton {...becoming("deleted")} look="quiet" icon={<Trash />}>
          Delete <span className="sr-only">{advice}</span>
        </ActionButton>
      </div>
      {standing === "proposed" && (
        <div className="rounded-xl bg-sunken p-4 text-small">
          <p>It keeps coming back. As a standing rule, every builder is told of it on every try.</p>
          <div className="mt-3 flex flex-wrap gap-3">
            <ActionButton {...becoming("rule")} look="primary">
              Make it a standing rule
            </ActionButton>
            <ActionButton {...becoming("no-rule")}>Keep it as a lesson</ActionButton>
          </div>
        </div>
      )}
      <Fold label="Where we learned it">
        <ul className="space-y-1 text-small">
          {sources.map(({ key, lead, goals, tries }) => (
            <li key={key}>
              {lead && <span className="text-soft">{lead} </span>}
              {goals.map(({ id, title }, index) => (
                <span key={id}>
                  {index > 0 && "; "}
                  <Link href={`/goals/${id}`} className="link">
                    <bdi>{title}</bdi>
                  </Link>
                </span>
              ))}
              {tries.length > 0 && (
                <span className="text-soft">
                  , {tries.length > 1 ? "tries" : "try"} {tries.join(", ")}
                </span>
              )}
            </li>
          ))}
        </ul>
      </Fold>
    </li>
  );
}
