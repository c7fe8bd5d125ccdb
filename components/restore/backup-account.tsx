import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { BackupWords } from "@/lib/wording/backup-words";

/** What a backup holds that is secret, and what it leaves out. */
export function BackupAccount({ words }: { words: BackupWords }): ReactNode {
  const { holdsKeys, headline, held, leftOut, folders } = words;
  return (
    <div className="space-y-3 text-small">
      <Notice tone={holdsKeys ? "attention" : "good"} title={headline}>
        {held.length > 0 && <Sentences sentences={held} />}
      </Notice>
      {leftOut.length > 0 && (
        <div className="space-y-1">
          <p className="font-medium">These are left out, so keep them some other way:</p>
          <Sentences sentences={leftOut} />
        </div>
      )}
      {folders.map((sentence) => (
        <p key={sentence} className="text-soft">
          {sentence}
        </p>
      ))}
    </div>
  );
}

export function Sentences({ sentences }: { sentences: string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-1 pl-5">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
