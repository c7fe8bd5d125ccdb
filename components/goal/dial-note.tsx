import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { DialView } from "@/lib/owner/rules/views/dial";
import { dialNames } from "@/lib/policy/dial";

/** Why a goal asks more often than the dial would. Nothing, when it does not. */
export function DialNote({ dial, className = "" }: { dial: DialView; className?: string }): ReactNode {
  if (dial.heldBecause.length === 0) return null;
  return (
    <p className={`flex gap-2 text-small ${className}`}>
      <ShieldAlert className="mt-0.5 size-4 text-attention" />
      <span>
        <span className="font-medium">
          This goal runs as {dialNames[dial.effective]}, not {dialNames[dial.chosen]}.
        </span>{" "}
        {dial.heldBecause.join(" ")}
      </span>
    </p>
  );
}
