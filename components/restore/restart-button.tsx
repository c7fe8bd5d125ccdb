"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import type { FormOutcome } from "@/app/forms";
import { restartAction, restartOutcomeAction } from "@/app/settings/restore/actions";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { fail } from "@/lib/domain/problem";

const patienceMs = 10 * 60_000;

type Props = Omit<ComponentProps<typeof ConfirmButton>, "action" | "fields"> & { source?: string };

/** Has Wheelhouse stop and start again, with the home replaced by `source` if there is one. It waits until it is back. */
export function RestartButton({ source, ...button }: Props): ReactNode {
  // A new key closes the question.
  const [restarts, setRestarts] = useState(0);
  async function restart(form: FormData): Promise<FormOutcome> {
    const asked = await restartAction(form);
    const outcome = asked.ok ? await untilBack(asked.value) : asked;
    if (outcome.ok) setRestarts(restarts + 1);
    return outcome;
  }
  return <ConfirmButton key={restarts} {...button} action={restart} fields={source ? { source } : {}} />;
}

async function untilBack(id: string): Promise<FormOutcome> {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; ) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const outcome = await restartOutcomeAction(id).catch(() => null);
    if (outcome) return outcome;
  }
  return fail("Wheelhouse has not come back.", "Start it again the way you did before. Nothing is lost.");
}
