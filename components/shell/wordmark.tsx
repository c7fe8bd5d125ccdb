import type { ReactNode } from "react";

/** A ship's wheel with a tick for its hub: the owner steers, and the work is proven. */
export function Wordmark(): ReactNode {
  return (
    <span className="flex items-center gap-2 font-semibold tracking-tight">
      <svg viewBox="3 3 26 26" aria-hidden="true" className="size-6.5 shrink-0 fill-none stroke-accent">
        <g strokeWidth="2.1" strokeLinecap="round" strokeLinejoin="round">
          <circle cx="16" cy="16" r="8" />
          <path d="M16 4.5V8m0 16v3.5M4.5 16H8m16 0h3.5M7.9 7.9l2.4 2.4m11.4 11.4 2.4 2.4m0-16.2-2.4 2.4M10.3 21.7l-2.4 2.4M12.7 16.2l2.3 2.3 4.3-4.7" />
        </g>
      </svg>
      <span className="whitespace-nowrap max-[25rem]:sr-only">Wheelhouse</span>
    </span>
  );
}
