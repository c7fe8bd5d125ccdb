"use client";

import clsx from "clsx";
import { Ban, Check, Hand, Lock } from "lucide-react";
import { type ReactNode, useId } from "react";
import { setRuleAction } from "@/app/rules/actions";
import { ActionForm } from "@/components/ui/action-form";
import { ProblemNotice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { useSavedChoice } from "@/components/ui/use-saved-choice";
import type { RuleRow } from "@/lib/owner/rules/views/rules-view";

const looks = {
  A: { icon: Check, checkedClasses: "bg-surface text-ink ring-edge" },
  R: { icon: Hand, checkedClasses: "bg-accent-wash text-accent ring-accent" },
  N: { icon: Ban, checkedClasses: "bg-bad-wash text-bad ring-bad" },
};

export function Rule({ row, projectId }: { row: RuleRow; projectId?: string }): ReactNode {
  const id = useId();
  const fields = { actionId: String(row.actionId), ...(projectId && { projectId }) };
  const { value, choose, outcome } = useSavedChoice(row.class, setRuleAction, fields);
  const limits = row.lockReason ? [row.lockReason] : [row.reason, ...row.choices.map((each) => each.closedBecause)];
  return (
    <li className="px-4 py-3.5 sm:px-5">
      <div className="flex flex-col gap-x-6 gap-y-2.5 sm:flex-row sm:items-start">
        <div className="min-w-0 grow">
          <p id={id} className="font-medium">
            {row.title}
          </p>
          <p id={`${id}-why`} className="text-small text-soft">
            {[...new Set(limits)].filter(Boolean).join(" ")}
          </p>
        </div>
        <div className="shrink-0 sm:w-72">
          <div
            role="radiogroup"
            aria-labelledby={id}
            aria-describedby={`${id}-why`}
            className="grid grid-cols-3 rounded-lg bg-sunken p-0.5"
          >
            {row.choices.map((choice) => {
              const checked = choice.class === value;
              const { icon: Icon, checkedClasses } = looks[choice.class];
              return (
                <label
                  key={choice.class}
                  className={clsx(
                    "relative flex h-8.5 items-center justify-center gap-1 whitespace-nowrap rounded-md text-caption",
                    checked ? ["font-medium ring-1", checkedClasses] : "text-soft",
                    !checked && (choice.open ? "hover:text-ink" : "line-through opacity-60"),
                  )}
                >
                  <input
                    type="radio"
                    name={id}
                    checked={checked}
                    disabled={!choice.open && !checked}
                    onChange={() => choose(choice.class)}
                    className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md disabled:cursor-not-allowed"
                  />
                  {checked && <Icon className="pointer-events-none size-3.5" />}
                  {choice.label}
                </label>
              );
            })}
          </div>
          <div className="mt-1 flex min-h-6 items-center justify-between gap-3 px-0.5 text-caption text-soft">
            <p aria-live="polite" className={clsx("flex items-center gap-1", row.chosen && "font-medium text-ink")}>
              {row.lockReason && <Lock className="size-3" />} {row.sourceWords}
            </p>
            {row.chosen && (
              <ActionForm action={setRuleAction} fields={fields}>
                <SubmitButton look="link" className="min-h-6! py-0! text-caption!">
                  Reset <span className="sr-only">{row.title}</span>
                </SubmitButton>
              </ActionForm>
            )}
          </div>
        </div>
      </div>
      {outcome?.ok === false && (
        <div role="alert" className="mt-2">
          <ProblemNotice problem={outcome.problem} />
        </div>
      )}
    </li>
  );
}
