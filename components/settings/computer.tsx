import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { recheckComputerAction } from "@/app/settings/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Details, Fold } from "@/components/ui/fold";
import { ToneIcon } from "@/components/ui/tone";
import type { Requirement } from "@/lib/domain/computer";
import { capitalised, count } from "@/lib/wording/count";

/** What is missing, each with its one fix. What is fine is folded away. */
export function Computer({ requirements }: { requirements: Requirement[] | null }): ReactNode {
  const missing = requirements?.filter(({ present }) => !present) ?? [];
  const present = requirements?.filter(({ present }) => present) ?? [];
  return (
    <div className="card divide-y">
      <div className="flex flex-wrap items-center justify-between gap-4 px-5 py-4">
        <p role="status" className="flex gap-3 font-medium">
          <ToneIcon tone={!requirements ? "working" : missing.length > 0 ? "attention" : "good"} />
          {!requirements
            ? "We are looking at this computer."
            : missing.length > 0
              ? `${capitalised(count(missing.length, "thing is", "things are"))} missing.`
              : "It has all that Wheelhouse needs."}
        </p>
        <ActionButton action={recheckComputerAction} icon={<RotateCw />}>
          Check again
        </ActionButton>
      </div>
      {missing.map(({ id, title, essential, sentence, fix, details }) => (
        <div key={id} className="space-y-2 p-5 sm:pl-13">
          <h3 className="font-medium">
            {title} {!essential && <span className="font-normal text-soft">(you can do without it)</span>}
          </h3>
          <p className="text-small text-soft">{sentence}</p>
          {fix && <p className="text-small">{fix.sentence}</p>}
          <Details text={[fix?.command && `To fix it, run: ${fix.command}`, details].filter(Boolean).join("\n\n")} />
        </div>
      ))}
      {present.length > 0 && (
        <Fold
          label={`${capitalised(count(present.length, "thing is", "things are"))} in place`}
          className="px-5 py-3.5"
        >
          <ul className="space-y-2 pb-1 text-small">
            {present.map(({ id, title, sentence }) => (
              <li key={id} className="flex gap-2.5">
                <ToneIcon tone="good" className="mt-0.5 size-4" />
                <span>
                  <span className="font-medium">{title}.</span> <span className="text-soft">{sentence}</span>
                </span>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}
