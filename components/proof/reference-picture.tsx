import type { ReactNode } from "react";
import { Picture } from "./picture";

export function ReferencePicture({ id, className }: { id: string; className?: string }): ReactNode {
  const picture = { id, label: "How it should look", alt: "Your picture of how it should look" };
  return <Picture picture={picture} size="max-h-56" className={className} />;
}
