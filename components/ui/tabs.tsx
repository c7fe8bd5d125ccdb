import type { ReactNode } from "react";
import { NavLink } from "./nav-link";

export function Tabs({ label, tabs }: { label: string; tabs: { href: string; label: string }[] }): ReactNode {
  return (
    <nav aria-label={label} className="mt-5 flex flex-wrap gap-x-6 border-b print:hidden">
      {tabs.map((tab) => (
        <NavLink
          key={tab.href}
          href={tab.href}
          className="-mb-px border-page/0 border-b-2 py-2.5 font-medium text-small text-soft hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {tab.label}
        </NavLink>
      ))}
    </nav>
  );
}
