import clsx from "clsx";
import { Check, type LucideIcon, Pencil, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { reverseGoalAction } from "@/app/projects/[projectId]/history/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Link } from "@/components/ui/link";
import { SubmitButton } from "@/components/ui/submit-button";
import { Badge } from "@/components/ui/tone";
import type { HistoryEntry } from "@/lib/owner/projects/views/history";
import { TakenOut } from "./taken-out";
import { UndoDialog } from "./undo-dialog";

const icons: Record<HistoryEntry["kind"], LucideIcon> = {
  added: Check,
  undone: Undo2,
  "brought-back": Redo2,
  other: Pencil,
};

export function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const { key, kind, isUndone, reverse, title } = entry;
  const Icon = entry.takenOut ? Undo2 : icons[kind];
  const isIn = (kind === "added" || kind === "brought-back") && !isUndone;
  const fields = reverse && { goalId: reverse.goalId, turn: String(reverse.turn) };
  const titleId = `change-${key}`;
  return (
    <li className="flex gap-3 px-4 py-4 sm:gap-4 sm:px-5">
      <span
        className={clsx(
          "mt-0.5 grid size-8 shrink-0 place-items-center rounded-full",
          isIn ? "bg-good-wash text-good" : "bg-sunken text-soft",
        )}
      >
        <Icon className="size-4" />
      </span>
      {fields && !reverse.warnings ? (
        // The form holds the whole row, so that a refusal has the row's width.
        <ActionForm action={reverseGoalAction} fields={fields} className="min-w-0 grow">
          <Row entry={entry} titleId={titleId}>
            <SubmitButton icon={<Redo2 />} aria-describedby={titleId}>
              Bring it back
            </SubmitButton>
          </Row>
        </ActionForm>
      ) : entry.takenOut ? (
        <div className="min-w-0 grow space-y-3">
          <Row entry={entry} titleId={titleId} />
          <TakenOut view={entry.takenOut} />
        </div>
      ) : (
        <Row entry={entry} titleId={titleId}>
          {isUndone && <Badge tone="neutral">{kind === "other" ? "Rolled back" : "Undone"}</Badge>}
          {fields && reverse.warnings && (
            <UndoDialog fields={fields} title={title} titleId={titleId} warnings={reverse.warnings} />
          )}
        </Row>
      )}
    </li>
  );
}

function Row({ entry, titleId, children }: { entry: HistoryEntry; titleId: string; children?: ReactNode }): ReactNode {
  const { title, href, sentence, day, time } = entry;
  return (
    <div className="flex min-w-0 grow flex-col items-start gap-x-6 gap-y-2.5 sm:flex-row sm:items-center">
      <div className="min-w-0 max-w-full grow">
        <p id={titleId} className={href ? "font-medium" : undefined}>
          {href ? (
            <Link href={href} className="rounded hover:underline">
              <bdi>{title}</bdi>
            </Link>
          ) : (
            <bdi>{title}</bdi>
          )}
        </p>
        {sentence && <p className="text-small text-soft">{sentence}</p>}
        <p className="mt-0.5 text-caption text-soft">
          {day}, {time}
        </p>
      </div>
      {children}
    </div>
  );
}
