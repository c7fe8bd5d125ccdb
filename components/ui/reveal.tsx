import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClasses } from "./button";

/** A button that opens a form in place. */
export function Reveal({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className="[&[open]>summary>svg]:rotate-180">
      <summary className={buttonClasses("secondary", "list-none")}>
        {label} <ChevronDown className="text-soft transition-transform" />
      </summary>
      <div className="mt-5">{children}</div>
    </details>
  );
}
