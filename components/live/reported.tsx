import clsx from "clsx";
import { MessageSquareWarning } from "lucide-react";
import type { ReactNode } from "react";
import { Fold } from "@/components/ui/fold";

/** The first eight lines, or 600 characters of them. */
function openingOf(text: string): string {
  return [...text.split("\n", 8).join("\n").slice(0, 1200)].slice(0, 600).join("");
}

/** Words from a log or a webhook are always shown as someone else's. */
export function Reported({ text, className }: { text: string | null; className?: string }): ReactNode {
  if (!text) return null;
  const opening = openingOf(text);
  const rest = text.slice(opening.length);
  return (
    <figure className={clsx("border-edge/60 border-l-2 pl-3", className)}>
      <figcaption className="flex items-center gap-1.5 text-caption text-soft">
        <MessageSquareWarning className="size-3.5" /> What was reported, word for word
      </figcaption>
      <blockquote dir="auto" className="mt-0.5 whitespace-pre-wrap text-small">
        {rest ? `${opening}…` : text}
      </blockquote>
      {rest && (
        <Fold label="Show the rest of it" className="mt-1">
          <blockquote dir="auto" className="whitespace-pre-wrap text-small">
            …{rest.replace(/^\n/, "")}
          </blockquote>
        </Fold>
      )}
    </figure>
  );
}
