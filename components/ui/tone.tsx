import clsx from "clsx";
import { CircleAlert, CircleCheck, CircleDashed, CircleX, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "@/lib/wording/activity/event-sentence";

/** Each tone has a shape of its own, so that colour never carries the meaning alone. */
export const tones: Record<Tone, { icon: LucideIcon; text: string; wash: string }> = {
  neutral: { icon: CircleDashed, text: "text-soft", wash: "bg-sunken" },
  working: { icon: LoaderCircle, text: "text-accent", wash: "bg-accent-wash" },
  good: { icon: CircleCheck, text: "text-good", wash: "bg-good-wash" },
  attention: { icon: CircleAlert, text: "text-attention", wash: "bg-attention-wash" },
  bad: { icon: CircleX, text: "text-bad", wash: "bg-bad-wash" },
};

export function ToneIcon({ tone, className = "mt-0.5 size-5" }: { tone: Tone; className?: string }): ReactNode {
  const { icon: Icon, text } = tones[tone];
  return <Icon className={clsx(text, tone === "working" && "motion-safe:animate-spin", className)} />;
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-6 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full pr-2.5 pl-1.5 font-medium text-caption",
        tones[tone].text,
        tones[tone].wash,
      )}
    >
      <ToneIcon tone={tone} className="size-3.5" />
      {children}
    </span>
  );
}
