import type { ReactNode } from "react";

export function Wordmark(): ReactNode {
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap font-semibold tracking-tight">
      <svg viewBox="0 0 32 32" aria-hidden="true" className="-ml-0.5 size-7.5 shrink-0">
        <g className="fill-none stroke-accent" strokeLinecap="round">
          <circle cx="16" cy="16" r="9" strokeWidth="2.4" />
          <circle cx="16" cy="16" r="2.4" strokeWidth="2" />
          <path
            d="M16 3v10m0 6v10M3 16h10m6 0h10M6.8 6.8l7.1 7.1m4.2 4.2 7.1 7.1m0-18.4-7.1 7.1m-4.2 4.2-7.1 7.1"
            strokeWidth="1.7"
          />
        </g>
      </svg>
      <span className="max-sm:sr-only">Wheelhouse</span>
    </span>
  );
}
