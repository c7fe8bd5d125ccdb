"use client";

import { LoaderCircle, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";
import { buttonClasses } from "./button";

/** Sends its form as soon as a file is chosen. */
export function FileButton({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const { pending } = useFormStatus();
  const focus = "relative cursor-pointer outline-accent outline-offset-2 has-focus-visible:outline-2";
  return (
    <label className={buttonClasses("secondary", focus)}>
      {pending ? <LoaderCircle className="motion-safe:animate-spin" /> : <Upload />} {children}
      <input
        type="file"
        name={name}
        className="sr-only"
        onChange={({ target }) => {
          if (target.files?.length) target.form?.requestSubmit();
          // Or the same file could not be chosen twice.
          target.value = "";
        }}
      />
    </label>
  );
}
