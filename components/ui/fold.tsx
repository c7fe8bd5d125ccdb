import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

type Props = { label: ReactNode; open?: boolean; className?: string; children: ReactNode };

/** The browser holds whether it is open, so a live update leaves it as the owner had it. */
export function Fold({ label, open, className, children }: Props): ReactNode {
  return (
    <details open={open} className={clsx("[&[open]>summary>svg:first-child]:rotate-90", className)}>
      <summary className="flex min-h-6 w-fit list-none items-center gap-1 rounded font-medium text-small text-soft hover:text-ink">
        <ChevronRight className="-ml-0.5 size-4 transition-transform" />
        {label}
      </summary>
      <div className="mt-3">{children}</div>
    </details>
  );
}

/** The one place for technical text. */
export function Details({ text, className }: { text?: string | null; className?: string }): ReactNode {
  if (!text?.trim()) return null;
  return (
    <Fold label="Details" className={clsx("print:hidden", className)}>
      <pre dir="ltr" className="whitespace-pre-wrap rounded-lg border bg-page p-3 text-caption text-soft">
        {text.trim()}
      </pre>
    </Fold>
  );
}
