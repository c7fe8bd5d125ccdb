"use client";

import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";
import { buttonClasses } from "@/components/ui/button";

/** `hint` is the id of the words that say what it takes. */
type Props = { name: string; accept?: string; icon: ReactNode; hint: string; children: ReactNode };

/** Choosing is attaching, so that a file cannot be chosen and then left behind. */
export function FileChooser({ name, accept, icon, hint, children }: Props): ReactNode {
  const { pending, data } = useFormStatus();
  return (
    <label
      className={buttonClasses(
        "secondary",
        "relative cursor-pointer outline-accent outline-offset-2 has-focus-visible:outline-2",
      )}
    >
      {pending && !data.has("intent") ? <LoaderCircle className="motion-safe:animate-spin" /> : icon}
      {children}
      <input
        type="file"
        name={name}
        accept={accept}
        aria-describedby={hint}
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
