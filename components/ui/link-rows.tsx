import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ListRow } from "@/lib/owner/rows";
import { ScriptedTag } from "./builder-words";
import { Link } from "./link";
import { Badge } from "./tone";

/** A list of goals or projects. Each title is a link that covers its whole row. */
export function LinkRows({ rows }: { rows: ListRow[] }): ReactNode {
  return (
    <ul className="card divide-y overflow-hidden">
      {rows.map(({ href, title, context, status, scripted }) => (
        <li key={href} className="relative flex items-center gap-3 px-4 py-4 hover:bg-sunken/60 sm:px-5">
          <div className="flex min-w-0 grow flex-col gap-x-6 gap-y-2.5 sm:flex-row sm:items-center">
            <div className="min-w-0 grow">
              {context && (
                <p className="text-caption text-soft">
                  <bdi>{context}</bdi>
                </p>
              )}
              <Link
                href={href}
                className="font-medium outline-none after:absolute after:inset-0 after:rounded-xl after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2 focus-visible:after:outline-solid"
              >
                <bdi>{title}</bdi>
              </Link>
              <p className="text-small text-soft">{status.sentence}</p>
            </div>
            <div className="flex shrink-0 gap-2 empty:hidden">
              {scripted && <ScriptedTag />}
              {status.label && <Badge tone={status.tone}>{status.label}</Badge>}
            </div>
          </div>
          <ChevronRight className="size-4 text-soft" />
        </li>
      ))}
    </ul>
  );
}
