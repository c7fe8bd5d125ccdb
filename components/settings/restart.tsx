import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { RestartButton } from "@/components/restore/restart-button";

export function Restart(): ReactNode {
  return (
    <RestartButton
      question="Restart Wheelhouse?"
      consequence="All work stops for a moment, then goes on by itself. Nothing is lost."
      confirmLabel="Restart"
      confirmLook="primary"
      cancelLabel="Not now"
    >
      <RotateCw /> Restart Wheelhouse
    </RestartButton>
  );
}
