"use client";

import type { ReactNode } from "react";
import { Button, type ButtonProps } from "./button";

/** Leads to a box elsewhere on the page, which may already hold half an answer, and unfolds it if need be. */
export function LeadToButton({ box, ...button }: ButtonProps & { box: string }): ReactNode {
  const lead = (): void => {
    const element = document.querySelector<HTMLElement>(`[name="${box}"]`);
    element?.closest("details")?.setAttribute("open", "");
    element?.focus();
  };
  return <Button {...button} onClick={lead} />;
}
