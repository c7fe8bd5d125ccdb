"use client";

import { Undo2 } from "lucide-react";
import { AlertDialog } from "radix-ui";
import type { ReactNode } from "react";
import { reverseGoalAction } from "@/app/projects/[projectId]/history/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { quoted } from "@/lib/wording/count";
import type { UndoWarning } from "@/lib/wording/history/undo-warnings";

type Props = { fields: Record<string, string>; title: string; titleId: string; warnings: UndoWarning[] };

/** It closes by going away: once the work is undone, its entry has no such button. */
export function UndoDialog({ fields, title, titleId, warnings }: Props): ReactNode {
  return (
    <AlertDialog.Root>
      <AlertDialog.Trigger asChild>
        <Button aria-describedby={titleId}>
          <Undo2 /> Undo this
        </Button>
      </AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="fixed inset-0 z-20 grid place-items-center overflow-y-auto bg-veil p-4">
          <AlertDialog.Content className="card w-full max-w-lg p-5 shadow-xl sm:p-6">
            <AlertDialog.Title className="font-semibold text-heading">
              Undo <bdi>{quoted(title)}</bdi>?
            </AlertDialog.Title>
            <AlertDialog.Description className="mt-2 text-soft">
              We take this work out of your app. All other changes stay, and so do your unsaved files. You can bring it
              back later.
            </AlertDialog.Description>
            <div className="mt-4 space-y-4">
              {warnings.map((warning) => (
                <Warning key={warning.title} warning={warning} />
              ))}
            </div>
            <ActionForm action={reverseGoalAction} fields={fields}>
              <div className="mt-6 flex flex-wrap justify-end gap-3">
                <AlertDialog.Cancel asChild>
                  <Button>Keep it</Button>
                </AlertDialog.Cancel>
                <SubmitButton look="primary">Undo this change</SubmitButton>
              </div>
            </ActionForm>
          </AlertDialog.Content>
        </AlertDialog.Overlay>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}

function Warning({ warning: { pointed, title, text, examples } }: { warning: UndoWarning }): ReactNode {
  const body = (
    <div>
      {text && <p>{text}</p>}
      <ul className="mt-1 list-disc pl-5 empty:hidden">
        {[...new Set(examples)].map((example) => (
          <li key={example}>
            <bdi>{example}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
  return pointed ? (
    <Notice tone="attention" title={title}>
      {body}
    </Notice>
  ) : (
    <div className="text-small text-soft">
      <p className="font-medium text-ink">{title}</p>
      {body}
    </div>
  );
}
