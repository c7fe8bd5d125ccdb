import { RotateCw, Stethoscope } from "lucide-react";
import type { ReactNode } from "react";
import { startCheckUpAction } from "@/app/projects/[projectId]/check-up/actions";
import { ActionButton } from "@/components/ui/action-button";
import type { ButtonLook } from "@/components/ui/button";

export function StartButton({
  projectId,
  again,
  look,
}: {
  projectId: string;
  again?: boolean;
  look?: ButtonLook;
}): ReactNode {
  return (
    <ActionButton
      action={startCheckUpAction}
      fields={{ projectId }}
      look={look}
      icon={again ? <RotateCw /> : <Stethoscope />}
    >
      {again ? "Check again" : "Check my app"}
    </ActionButton>
  );
}
