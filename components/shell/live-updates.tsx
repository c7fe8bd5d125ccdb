"use client";

import { Lock, Unplug } from "lucide-react";
import { unstable_isUnrecognizedActionError, useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState, useTransition } from "react";
import { redrawAction } from "@/app/live/actions";
import { hearChanges } from "./hear-changes";
import { useWaiting } from "./use-waiting";

/** A restart takes a few seconds, and is not worth a warning. */
const graceMs = 3000;

/** On a busy computer a redraw is slow, and redrawing without a rest would slow the very work that the page shows. */
const restPerRedraw = 3;
const longestRestMs = 1500;

const warnings = {
  lost: {
    icon: Unplug,
    cause: "We have lost touch with Wheelhouse.",
    next: "This page may be out of date. We keep trying. If you closed Wheelhouse, start it again: your work is saved.",
  },
  locked: {
    icon: Lock,
    cause: "Another program has locked our records, so the work is paused.",
    next: "It may be a backup. Close it or let it finish, and the work goes on by itself. Nothing is lost.",
  },
};
type Trouble = keyof typeof warnings;

/** Draws the page again whenever anything changes. React keeps focus, scroll, typed text and open folds. */
export function LiveUpdates(): ReactNode {
  const router = useRouter();
  const { changes, trouble } = useChanges();
  const [refreshing, startRefresh] = useTransition();
  const [shown, setShown] = useState(0);
  const lastRedraw = useRef({ began: 0, ended: 0 });
  useWaiting(shown);

  useEffect(() => {
    if (!refreshing && lastRedraw.current.began > 0) lastRedraw.current.ended = performance.now();
  }, [refreshing]);

  // One refresh at a time: changes that come meanwhile are covered by the next.
  useEffect(() => {
    if (refreshing || shown === changes) return undefined;
    const redraw = (): void => {
      setShown(changes);
      lastRedraw.current.began = performance.now();
      // After an update the page is too old to be redrawn, and is loaded anew. Any other failure waits for the next change.
      startRefresh(() =>
        redrawAction().catch((error: unknown) => {
          if (unstable_isUnrecognizedActionError(error)) router.refresh();
        }),
      );
    };
    const { began, ended } = lastRedraw.current;
    const restMs = Math.min(longestRestMs, restPerRedraw * (ended - began));
    const timer = window.setTimeout(redraw, ended + restMs - performance.now());
    return () => window.clearTimeout(timer);
  }, [changes, shown, refreshing, router]);

  return (
    <aside
      aria-label="Connection"
      aria-live="polite"
      className="sticky top-0 z-10 bg-attention-wash not-empty:border-b print:hidden"
    >
      {trouble && <Warning {...warnings[trouble]} />}
    </aside>
  );
}

function Warning({ icon: Icon, cause, next }: (typeof warnings)[Trouble]): ReactNode {
  return (
    <p className="mx-auto flex max-w-6xl gap-3 px-4 py-3 text-small sm:px-8">
      <Icon className="size-5 text-attention" />
      <span>
        <strong className="font-semibold">{cause}</strong> {next}
      </span>
    </p>
  );
}

function useChanges(): { changes: number; trouble: Trouble | null } {
  const [changes, setChanges] = useState(0);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  useEffect(() => {
    let call: AbortController | undefined;
    let warning: number | undefined;
    let retry: number | undefined;
    const hangUp = (): void => {
      call?.abort();
      window.clearTimeout(retry);
    };
    const listen = (): void => {
      hangUp();
      // A browser opens six connections to one address at most, so hidden tabs give theirs up.
      if (document.hidden) return;
      call = new AbortController();
      const { signal } = call;
      const onMessage = (data: string): void => {
        window.clearTimeout(warning);
        warning = undefined;
        setTrouble(data === "locked" ? "locked" : null);
        setChanges((count) => count + 1);
      };
      const onEnd = (): void => {
        if (signal.aborted) return;
        warning ??= window.setTimeout(() => setTrouble("lost"), graceMs);
        retry = window.setTimeout(listen, 1000);
      };
      hearChanges(signal, onMessage).then(onEnd, onEnd);
    };
    listen();
    document.addEventListener("visibilitychange", listen);
    return () => {
      hangUp();
      window.clearTimeout(warning);
      document.removeEventListener("visibilitychange", listen);
    };
  }, []);

  return { changes, trouble };
}
