import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";

export function GuardedFile({ path }: { path: string }): ReactNode {
  return (
    <p className="flex gap-1.5 text-attention text-small">
      <ShieldAlert className="mt-0.5 size-4" />
      <span>
        Changes a guarded file: <bdi className="font-medium">{path}</bdi>
      </span>
    </p>
  );
}
