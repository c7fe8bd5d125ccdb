import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type Props = { icon: LucideIcon; title: string; children: ReactNode };

export function WholePageMessage({ icon: Icon, title, children }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-lg pt-[8vh]">
      <Icon className="size-8 text-soft" strokeWidth={1.5} />
      <h1 className="mt-5 font-semibold text-title">{title}</h1>
      <div className="mt-3 space-y-5 text-soft">{children}</div>
    </div>
  );
}
