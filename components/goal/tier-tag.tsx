import clsx from "clsx";
import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tier } from "@/lib/domain/goals/autonomy";
import { tierWording } from "@/lib/wording/goals/tiers";

/** Quiet, unless the risk is one that makes us ask more. */
export function TierTag({ tier }: { tier: Tier }): ReactNode {
  const raised = tier === "high" || tier === "critical";
  return (
    <span
      className={clsx(
        "inline-flex shrink-0 items-baseline gap-1 whitespace-nowrap font-medium text-caption",
        raised ? "text-attention" : "text-soft",
      )}
    >
      {raised && <ShieldAlert className="size-3.5 self-center" />}
      {tierWording(tier).label}
    </span>
  );
}
