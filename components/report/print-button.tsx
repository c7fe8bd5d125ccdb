"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

export function PrintButton(): ReactNode {
  return (
    <Button look="quiet" onClick={() => window.print()}>
      <Printer /> Print
    </Button>
  );
}
