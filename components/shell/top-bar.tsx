import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { NavLink } from "@/components/ui/nav-link";
import { Wordmark } from "./wordmark";

const places = [
  { href: "/", label: "Home" },
  { href: "/start", label: "Get started" },
  { href: "/rules", label: "Rules" },
  { href: "/activity", label: "Activity" },
  { href: "/settings", label: "Settings" },
];

export function TopBar(): ReactNode {
  return (
    <header className="border-b bg-surface print:hidden">
      <a href="#main" className="link absolute -top-20 left-4 z-20 rounded-lg bg-surface px-3 py-2 focus:top-2">
        Skip to the content
      </a>
      <div className="mx-auto flex min-h-14 max-w-6xl items-center justify-between gap-1 px-4 sm:px-8">
        <Link href="/" className="shrink-0 rounded-md">
          <Wordmark />
        </Link>
        {/* A phone has no room for Home, and the wordmark leads there too. */}
        <nav aria-label="Main" className="-mr-2 flex flex-wrap justify-end sm:gap-0.5">
          {places.map(({ href, label }) => (
            <NavLink
              key={href}
              href={href}
              className="whitespace-nowrap rounded-lg px-3 py-2 font-medium text-small text-soft hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink max-sm:px-2 max-sm:first:hidden"
            >
              {label}
            </NavLink>
          ))}
        </nav>
      </div>
    </header>
  );
}
