import type { ReactNode } from "react";

/** Questions and their answers: side by side where there is room, stacked where there is not. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="@container divide-y">{children}</dl>;
}

export function Fact({ term, action, children }: { term: string; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid @lg:grid-cols-[11rem_1fr_auto] grid-cols-[1fr_auto] gap-y-0.5 py-3">
      <dt className="@lg:pt-px pr-6 text-small text-soft">{term}</dt>
      <dd className="@lg:col-span-1 col-span-2 min-w-0">{children}</dd>
      {action && <dd className="@lg:col-start-3 col-start-2 row-start-1 pl-6 text-small">{action}</dd>}
    </div>
  );
}
