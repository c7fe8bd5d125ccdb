"use client";

import clsx from "clsx";
import { type ComponentProps, type ReactNode, useContext, useId } from "react";
import { ProblemId } from "./action-form";

type Labelled = {
  label: string;
  hint?: string;
  /** The form has no other box, so its problem is this one's. */
  alone?: boolean;
};

export function TextField({ label, hint, alone, className, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  const control = useControl({ hint, alone });
  return (
    <div>
      <Label id={control.id} label={label} hint={hint} />
      <input autoComplete="off" {...control} {...input} className={clsx("control mt-2", className)} />
    </div>
  );
}

/** The page is never sent a secret, so the box is empty even when one is saved. */
export function SecretField({ isSaved, ...field }: Labelled & { name: string; isSaved?: boolean }): ReactNode {
  return (
    <TextField
      {...field}
      type="password"
      autoComplete="new-password"
      placeholder={isSaved ? "Saved. Type to change it." : undefined}
    />
  );
}

export function TextArea({ label, hint, alone, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  const control = useControl({ hint, alone });
  return (
    <div>
      <Label id={control.id} label={label} hint={hint} />
      <textarea {...control} {...area} className="control mt-2 block" />
    </div>
  );
}

function Label({ id, label, hint }: Labelled & { id: string }): ReactNode {
  return (
    <>
      <label htmlFor={id} className="block font-medium">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="mt-0.5 text-small text-soft">
          {hint}
        </p>
      )}
    </>
  );
}

type Control = { id: string; dir: "auto"; "aria-invalid"?: true; "aria-describedby"?: string };

function useControl({ hint, alone }: Omit<Labelled, "label">): Control {
  const id = useId();
  const problemId = useContext(ProblemId);
  return {
    id,
    dir: "auto",
    "aria-invalid": alone && problemId ? true : undefined,
    "aria-describedby": clsx(hint && `${id}-hint`, alone && problemId) || undefined,
  };
}
