import type { ReactNode } from "react";
import { fixFaultAction } from "@/app/projects/[projectId]/check-up/actions";
import type { GateFaults as Faults } from "@/lib/owner/check-up/views/check-up";
import { quoted } from "@/lib/wording/count";
import { Fault } from "./fault";

type Props = { projectId: string; faults: Faults /** The way to the rest. */; children?: ReactNode };

/** Why it matters is said once, over all that the gate found. */
export function GateFaults({ projectId, faults: { title, why, rows }, children }: Props): ReactNode {
  return (
    <div className="card divide-y overflow-hidden">
      <p className="bg-sunken/60 px-5 py-3 text-small text-soft">
        <span className="font-medium text-ink">From the check {quoted(title)}.</span> {why}
      </p>
      <ul className="divide-y">
        {rows.map((row) => (
          <Fault key={row.key} projectId={projectId} row={row} fix={fixFaultAction} />
        ))}
      </ul>
      {children && <div className="flex flex-wrap gap-x-6 gap-y-2 px-5 py-3 text-small">{children}</div>}
    </div>
  );
}
