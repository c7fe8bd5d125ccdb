"use client";

import { Power } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { FormOutcome } from "@/app/forms";
import { quitAction } from "@/app/settings/actions";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Notice } from "@/components/ui/notice";

export function Quit(): ReactNode {
  const [hasQuit, setHasQuit] = useState(false);
  async function quit(): Promise<FormOutcome> {
    const outcome = await quitAction();
    setHasQuit(outcome.ok);
    return outcome;
  }
  return (
    <div role="status">
      {hasQuit ? (
        <Notice tone="good" title="Wheelhouse is closed, and your work is saved.">
          <p>You can close this tab. Goals that were under way go on when you start it again.</p>
        </Notice>
      ) : (
        <ConfirmButton
          action={quit}
          question="Quit Wheelhouse?"
          consequence="All work stops, and nothing more is spent. Goals that are under way go on when you start it again."
          confirmLabel="Quit"
          cancelLabel="Keep it running"
        >
          <Power /> Quit Wheelhouse
        </ConfirmButton>
      )}
    </div>
  );
}
