import clsx from "clsx";
import { type ReactNode, useId } from "react";

type SectionProps = { title: string; lead?: string; aside?: ReactNode; id?: string; className?: string };

export function Section({
  title,
  lead,
  aside,
  id,
  className,
  children,
}: SectionProps & { children: ReactNode }): ReactNode {
  const heading = useId();
  return (
    <section id={id} aria-labelledby={heading} className={clsx("min-w-0 scroll-mt-6", className)}>
      <div className="flex break-after-avoid items-center justify-between gap-4">
        <h2 id={heading} className="font-semibold text-heading">
          {title}
        </h2>
        {aside}
      </div>
      {lead && <p className="mt-0.5 break-after-avoid text-small text-soft">{lead}</p>}
      <div className="mt-3">{children}</div>
    </section>
  );
}

/** Stands where a list will be. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <div className="rounded-xl border border-edge/40 border-dashed p-5 text-small text-soft">{children}</div>;
}
