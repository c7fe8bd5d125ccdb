import { ArrowRight, UserRound, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import type { FormAction } from "@/components/ui/action-form";
import { ReviewerWords } from "@/components/ui/builder-words";
import { ButtonLink } from "@/components/ui/button";
import { Details } from "@/components/ui/fold";
import { Badge } from "@/components/ui/tone";
import type { FaultRow } from "@/lib/owner/goals/views/fault-row";
import { count, quoted } from "@/lib/wording/count";
import { FaultPictures } from "./fault-pictures";

type Props = {
  projectId: string;
  row: FaultRow;
  fix: FormAction;
  /** Where it came from. */
  origin?: ReactNode;
  /** More buttons. */
  children?: ReactNode;
};

/** What is wrong, what would fix it, and the one button that starts on that. */
export function Fault({ projectId, row, fix, origin, children }: Props): ReactNode {
  return (
    <li className="flex break-inside-avoid flex-col gap-x-6 gap-y-3 px-5 py-4 sm:flex-row">
      <div className="min-w-0 grow space-y-1.5">
        {row.dangerous && <Badge tone="bad">A risk</Badge>}
        <Description row={row} />
        {origin}
        <Details text={row.details} />
      </div>
      <div className="flex flex-wrap items-start gap-2 empty:hidden sm:max-w-48 sm:shrink-0 sm:flex-col sm:items-end">
        <FixButton projectId={projectId} row={row} fix={fix} />
        {children}
      </div>
    </li>
  );
}

function Description({ row }: { row: FaultRow }): ReactNode {
  const { headlines, more, file, fix, byReviewer, ownersPart } = row;
  return (
    <>
      {headlines.map((headline) => (
        <p key={headline} className="font-medium">
          {headline}
        </p>
      ))}
      <FaultPictures pictures={row.pictures} />
      {(file || more > 0) && (
        <p className="text-small text-soft">
          {file && `It is in ${quoted(file)}. `}
          {more > 0 &&
            `We found ${count(more, "more", "more")} like it${file || row.pictures.length === 0 ? " there" : ""}.`}
        </p>
      )}
      {fix && byReviewer && <ReviewerWords scripted={false}>{fix}</ReviewerWords>}
      {fix && !byReviewer && (
        <p className="text-small">
          <span className="text-soft">To fix it:</span> {fix}
        </p>
      )}
      {ownersPart.length > 0 && (
        <p className="flex gap-2.5 rounded-lg bg-attention-wash px-3 py-2 text-small">
          <UserRound className="mt-0.5 size-4 text-attention" />
          <span>
            <strong className="font-semibold">This needs you.</strong> {ownersPart.join(" ")}
          </span>
        </p>
      )}
    </>
  );
}

function FixButton({ projectId, row: { key, goal, mendable, headlines }, fix }: Props): ReactNode {
  const which = <span className="sr-only">: {headlines[0]}</span>;
  if (goal?.accepted) return <Badge tone="good">Fix added</Badge>;
  if (goal) {
    return (
      <ButtonLink href={`/goals/${goal.goalId}`}>
        See its goal{which} <ArrowRight />
      </ButtonLink>
    );
  }
  return (
    mendable && (
      <ActionButton action={fix} fields={{ projectId, entry: key }} icon={<Wrench />}>
        Fix this{which}
      </ActionButton>
    )
  );
}
