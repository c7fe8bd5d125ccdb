import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { WholePageMessage } from "@/components/shell/whole-page-message";
import { ButtonLink } from "@/components/ui/button";

export default function NotFound(): ReactNode {
  return (
    <WholePageMessage icon={Compass} title="We cannot find that page">
      <p>The goal or project may have been removed, or part of the address may be missing.</p>
      <ButtonLink href="/" look="primary">
        Go to Home
      </ButtonLink>
    </WholePageMessage>
  );
}
