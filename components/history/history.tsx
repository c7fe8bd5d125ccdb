import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { HistoryView } from "@/lib/owner/projects/views/history";
import { Entry } from "./entry";

export function History({ view, folder }: { view: HistoryView; folder: string }): ReactNode {
  const { entries, unreadable, older } = view;
  const lead = entries.some(({ reverse }) => reverse)
    ? "The newest comes first. You can undo the work of any goal, and bring it back again."
    : "Work that you add to your app will be listed here, and you can undo it.";
  return (
    <Section title="What changed in your app" lead={lead}>
      {unreadable && (
        <Notice
          tone="attention"
          title="We cannot read your app’s folder, so this list has only your goals."
          className="mb-4"
        >
          <p>
            Put it back at <bdi>{folder}</bdi>, then open this page again.
          </p>
        </Notice>
      )}
      {/* An undo shows as a new entry, which is then read out. */}
      <ol aria-live="polite" className="card divide-y empty:hidden">
        {entries.map((entry) => (
          <Entry key={entry.key} entry={entry} />
        ))}
      </ol>
      {older && (
        <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2 text-small text-soft">
          <ButtonLink href={`?versions=${older}`} scroll={false}>
            Show older changes
          </ButtonLink>
          All your goals and rollbacks are here already.
        </div>
      )}
    </Section>
  );
}
