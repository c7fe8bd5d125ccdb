import { CircleHelp, CornerDownRight, type LucideIcon, TriangleAlert, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { ProposalWording } from "@/lib/wording/proposals/wording";

export function SmallPrint({ words, trace }: { words: ProposalWording; trace: string[] }): ReactNode {
  // A trace opens with the table's default, which is not the reason for asking once something has tightened it.
  const rules = trace.length > 1 ? trace.slice(1) : trace;
  return (
    <dl className="@3xl:col-start-2 @3xl:row-span-2 @3xl:row-start-1 space-y-3.5 @3xl:border-l @max-3xl:border-t @max-3xl:pt-4 @3xl:pl-6 text-small">
      <Point icon={CircleHelp} term="Why we ask">
        {[...new Set([words.reason, ...rules])].join("\n")}
      </Point>
      <Point icon={TriangleAlert} term="What could go wrong">
        {words.risk}
      </Point>
      <Point icon={Undo2} term="Can it be undone?">
        {words.undo}
      </Point>
      <Point icon={CornerDownRight} term="If you say no">
        {words.ifDeclined}
      </Point>
    </dl>
  );
}

function Point({ icon: Icon, term, children }: { icon: LucideIcon; term: string; children: string }): ReactNode {
  return (
    <div>
      <dt className="flex items-center gap-2 font-medium">
        <Icon className="size-4 text-soft" /> {term}
      </dt>
      <dd className="whitespace-pre-line pl-6 text-soft">{children}</dd>
    </div>
  );
}
