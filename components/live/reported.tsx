import clsx from "clsx";
import { MessageSquareWarning } from "lucide-react";
import type { ReactNode } from "react";

/** Words from a log or a webhook are always shown as someone else's. */
export function Reported({ text, className }: { text: string | null; className?: string }): ReactNode {
  if (!text) return null;
  return (
    <figure className={clsx("border-edge/60 border-l-2 pl-3", className)}>
      <figcaption className="flex items-center gap-1.5 text-caption text-soft">
        <MessageSquareWarning className="size-3.5" /> What was reported, word for word
      </figcaption>
      <blockquote dir="auto" className="mt-0.5 whitespace-pre-wrap text-small">
        {text}
      </blockquote>
    </figure>
  );
}
