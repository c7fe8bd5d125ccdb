import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { Details } from "@/components/ui/fold";
import type { UncheckedThing } from "@/lib/owner/goals/views/gaps";

export function NotChecked({ gaps }: { gaps: UncheckedThing[] }): ReactNode {
  if (gaps.length === 0)
    return <p className="text-soft">No check was left out. Things that are not on your list can still be wrong.</p>;
  return (
    <ul className="space-y-2 rounded-xl bg-attention-wash px-5 py-4 text-small print:border">
      {gaps.map(({ sentence, next, details }) => (
        <li key={sentence} className="flex gap-3">
          <EyeOff className="mt-0.5 size-4 text-attention" />
          <div className="min-w-0 grow">
            <p>
              {sentence} {next}
            </p>
            <Details text={details} />
          </div>
        </li>
      ))}
    </ul>
  );
}
