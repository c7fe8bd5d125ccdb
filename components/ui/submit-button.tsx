"use client";

import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";
import { Button, type ButtonProps } from "./button";

type Props = ButtonProps & {
  icon?: ReactNode /** Tells a form's buttons apart. */;
  intent?: string;
  mustWait?: boolean;
};

/** Never `disabled`, which would drop the keyboard's place. A second press is ignored instead. */
export function SubmitButton({ icon, intent, mustWait, children, ...props }: Props): ReactNode {
  const { pending, data } = useFormStatus();
  const pressed = pending && data.get("intent") === (intent ?? null);
  return (
    <Button
      {...props}
      type="submit"
      name={intent && "intent"}
      value={intent}
      aria-disabled={pending || mustWait || undefined}
      onClick={(event) => (pending || mustWait) && event.preventDefault()}
    >
      {pressed ? <LoaderCircle className="motion-safe:animate-spin" /> : icon}
      {children}
    </Button>
  );
}
