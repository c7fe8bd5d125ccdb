import type { ReactNode } from "react";
import { draftFromUnreadAction, passOnWordsAction } from "@/app/goals/[goalId]/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { Badge } from "@/components/ui/tone";
import { type Goal, isClosed } from "@/lib/domain/goals/goal";
import { ownersWords, unreadWords } from "@/lib/domain/goals/words/owners-words";

const kindWords = { hint: "Your hint", reason: "Why you said no", choice: "Your choice" };

/** Each hint and answer in full, and whether a builder has been given it. */
export function OwnersWords({ goal }: { goal: Goal }): ReactNode {
  const said = ownersWords(goal);
  if (said.length === 0) return null;
  const isOver = goal.state === "done" || isClosed(goal) || goal.builder.kind === "practice";
  return (
    <Section title="What you told the builder">
      <ul className="card divide-y text-small">
        {said.map(({ key, kind, text, isRead }) => (
          <li key={key} className="space-y-1 px-4 py-3">
            <div className="flex items-center justify-between gap-3">
              <span className="text-soft">{kindWords[kind]}</span>
              {isRead ? (
                <Badge tone="good">Read</Badge>
              ) : (
                <Badge tone={isOver ? "attention" : "neutral"}>{isOver ? "Not read" : "Not read yet"}</Badge>
              )}
            </div>
            <p dir="auto" className="whitespace-pre-line">
              {text}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** For finished work, where no try is left to read them. */
export function UnreadWords({ goal, className }: { goal: Goal; className?: string }): ReactNode {
  const unread = unreadWords(goal);
  if (unread.length === 0 || (goal.state !== "done" && goal.state !== "accepted")) return null;
  const fields = { goalId: goal.id };
  return (
    <Notice tone="attention" title="The work was built without these words of yours." className={className}>
      {unread.map(({ key, text }) => (
        <p key={key} dir="auto" className="whitespace-pre-line font-medium">
          {text}
        </p>
      ))}
      <div className="space-y-3 print:hidden">
        {goal.state === "done" ? (
          <>
            <p>The builder can make one more try with them, which is billed. Or you can add the work as it is.</p>
            <ActionButton action={passOnWordsAction} fields={fields}>
              Have the builder read them
            </ActionButton>
          </>
        ) : (
          <ActionButton action={draftFromUnreadAction} fields={fields}>
            Make them a new goal
          </ActionButton>
        )}
      </div>
    </Notice>
  );
}
