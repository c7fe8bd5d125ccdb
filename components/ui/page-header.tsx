import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./link";

export type Crumb = { href: string; label: string };

type HeaderProps = { trail?: Crumb[]; above?: ReactNode; title: string; lead?: ReactNode; aside?: ReactNode };

export function PageHeader({ trail, above, title, lead, aside }: HeaderProps): ReactNode {
  return (
    <header>
      {trail && <Trail trail={trail} />}
      {above}
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <h1 dir="auto" className="max-w-3xl text-pretty font-semibold text-title">
          {title}
        </h1>
        {aside}
      </div>
      {lead && <p className="mt-2 max-w-2xl text-soft">{lead}</p>}
    </header>
  );
}

function Trail({ trail }: { trail: Crumb[] }): ReactNode {
  return (
    <nav aria-label="You are in" className="mb-2 flex items-center gap-1 text-small text-soft">
      {trail.map(({ href, label }, index) => (
        <span key={href} className="flex min-w-0 items-center gap-1 first:shrink-0">
          {index > 0 && <ChevronRight className="size-3.5" />}
          <Link href={href} dir="auto" className="truncate rounded py-0.5 hover:text-ink hover:underline">
            {label}
          </Link>
        </span>
      ))}
    </nav>
  );
}
