import { Bot, ScrollText } from "lucide-react";
import type { ReactNode } from "react";

type Props = {
  scripted: boolean;
  who?: "builder" | "reviewer";
  verb?: "says" | "asks" | "plans" | "is working on";
  children: string;
};

/** Text that a model wrote is always shown as the builder's, never as ours. */
export function BuilderWords({ scripted, who, verb = "says", children }: Props): ReactNode {
  return (
    <figure className="border-accent/40 border-l-2 pl-3">
      <BuilderCaption scripted={scripted} who={who} verb={verb} />
      <blockquote dir="auto" className="mt-0.5 whitespace-pre-line">
        {children}
      </blockquote>
    </figure>
  );
}

/** The same for the model that reviews the builder's work. */
export function ReviewerWords({ scripted, children }: Pick<Props, "scripted" | "children">): ReactNode {
  return (
    <BuilderWords scripted={scripted} who="reviewer">
      {children}
    </BuilderWords>
  );
}

export function BuilderCaption({ scripted, who = "builder", verb }: Omit<Props, "children">): ReactNode {
  return (
    <figcaption className="flex items-center gap-1.5 text-caption text-soft">
      {scripted ? <ScrollText className="size-3.5" /> : <Bot className="size-3.5" />}
      {scripted ? "The scripted" : "The"} {who} {verb}
    </figcaption>
  );
}

export function ScriptedTag(): ReactNode {
  return (
    <span className="inline-flex h-6 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full border px-2 font-medium text-caption text-soft">
      <ScrollText className="size-3.5" />
      Scripted practice
    </span>
  );
}
