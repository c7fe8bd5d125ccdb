"use client";

import { unstable_rethrow } from "next/navigation";
import { createContext, type ReactNode, useActionState, useEffect, useId, useRef } from "react";
import type { FormOutcome } from "@/app/forms";
import { limits } from "@/lib/domain/goals/limits";
import { fail } from "@/lib/domain/problem";
import { Notice, ProblemNotice } from "./notice";

export type FormAction = (form: FormData) => Promise<FormOutcome>;

type Props = {
  action: FormAction;
  /** Sent along unseen, such as the id of the goal. */
  fields?: Record<string, string>;
  clearWhenDone?: boolean;
  className?: string;
  children: ReactNode;
};

/** The id of the notice that says what is wrong, while there is one. */
export const ProblemId = createContext<string | undefined>(undefined);

/** Every form: it shows what came of the action, and keeps what was typed whatever goes wrong. */
export function ActionForm({ action, fields = {}, clearWhenDone, className, children }: Props): ReactNode {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const notice = useRef<HTMLDivElement>(null);
  const mayClear = useRef(false);
  const [outcome, submit, pending] = useActionState(async (_: FormOutcome | null, data: FormData) => {
    const result = tooLarge(data) ?? (await action(data).catch(noAnswer));
    mayClear.current = result.ok && clearWhenDone === true;
    return result;
  }, null);
  const problem = outcome?.ok === false && !pending ? outcome.problem : null;

  // React empties a form after every action, failed or not, at a moment when its own onReset is not called.
  useEffect(() => {
    const element = form.current;
    const keepTyped = (event: Event): void => void (mayClear.current || event.preventDefault());
    element?.addEventListener("reset", keepTyped);
    return () => element?.removeEventListener("reset", keepTyped);
  }, []);

  useEffect(() => {
    if (problem) notice.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  return (
    <form ref={form} action={submit} noValidate className={className}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <ProblemId value={problem ? id : undefined}>{children}</ProblemId>
      {problem && (
        <div ref={notice} id={id} role="alert" className="mt-4 scroll-mb-6">
          <ProblemNotice problem={problem} />
        </div>
      )}
      <div role="status">
        {outcome?.ok && outcome.value && !pending && <Notice tone="good" title={outcome.value} className="mt-4" />}
      </div>
    </form>
  );
}

/** Next.js would refuse it too, but as if it had crashed. A picture has a limit and words of its own. */
function tooLarge(data: FormData): FormOutcome | null {
  const typed = [...data.values()].filter((value) => typeof value === "string");
  if (new Blob(typed).size <= limits.formBytes) return null;
  return fail(
    `That is more than the ${limits.formBytes / 1_000_000} MB that we take at once.`,
    "Send less, and try again.",
  );
}

export function noAnswer(error: unknown): FormOutcome {
  // A redirect arrives as an error, and is the router's to handle.
  unstable_rethrow(error);
  return fail("Wheelhouse did not answer.", "Check that it is still running, then try again.", {
    details: String(error),
  });
}
