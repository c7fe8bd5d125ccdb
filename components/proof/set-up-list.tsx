import type { ReactNode } from "react";
import { Fold } from "@/components/ui/fold";
import type { CheckSetUp } from "@/lib/domain/goals/check-set-up";
import { quoted } from "@/lib/wording/count";
import { setUpHolds } from "@/lib/wording/goals/check-set-ups";
import { StepList } from "./step-list";

/** What the set-ups of a check stand for, folded away. */
export function SetUpList({ setUps }: { setUps: CheckSetUp[] }): ReactNode {
  return setUps.map((setUp) => (
    <Fold key={setUp.name} label={`The set-up ${quoted(setUp.name)}`} className="mt-2">
      <p className="mb-2 text-small text-soft empty:hidden">{setUpHolds(setUp)}</p>
      <StepList steps={setUp.steps} label="Steps of the set-up" />
    </Fold>
  ));
}
