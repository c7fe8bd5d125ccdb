import { MousePointerClick } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";

export function TryItLink({ goalId }: { goalId: string }): ReactNode {
  return (
    <ButtonLink href={`/goals/${goalId}/try`}>
      <MousePointerClick /> Try it first
    </ButtonLink>
  );
}
