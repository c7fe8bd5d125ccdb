import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";

/** The one rule that no position of the dial overrides, and that changes the owner's own app. */
export function AddsUnasked({ projectId, className }: { projectId: string; className?: string }): ReactNode {
  return (
    <Notice tone="attention" title="You will not be asked about the result." className={className}>
      <p>
        Your{" "}
        <Link href={`/projects/${projectId}/rules`} className="link">
          rules
        </Link>{" "}
        tell us to add the work to your app as soon as it is proven.
      </p>
    </Notice>
  );
}
