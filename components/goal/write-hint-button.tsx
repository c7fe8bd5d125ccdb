"use client";

import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

/** Leads to the page's one hint box, which may already hold half a hint. */
export function WriteHintButton(): ReactNode {
  return (
    <Button look="primary" onClick={() => document.querySelector<HTMLElement>("[data-hint-box]")?.focus()}>
      <Lightbulb /> Write a hint
    </Button>
  );
}
