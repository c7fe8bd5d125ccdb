import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

type Props = ComponentProps<"input"> & { label: string; hint?: string; icon?: LucideIcon };

export function Choices({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">{legend}</legend>
      <div className="card divide-y overflow-hidden">{children}</div>
    </fieldset>
  );
}

/** A radio button, or a tick box, whose whole row can be pressed. */
export function Choice({ label, hint, icon: Icon, ...input }: Props): ReactNode {
  return (
    <label className="flex cursor-pointer gap-3 px-4 py-3.5 hover:bg-sunken has-[[type=radio]:checked]:bg-accent-wash">
      <input type="radio" {...input} className="mt-0.75 size-4.5 shrink-0" />
      <span className="grow">
        <bdi className={hint ? "font-medium" : undefined}>{label}</bdi>
        {hint && <span className="block text-small text-soft">{hint}</span>}
      </span>
      {Icon && <Icon className="mt-0.5 size-5 text-soft" strokeWidth={1.75} />}
    </label>
  );
}
