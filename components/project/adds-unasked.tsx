import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";

/** Every position of the dial says that the owner approves the result. One rule can make that untrue. */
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
