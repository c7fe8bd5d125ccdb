import { type ReactNode, useId } from "react";
import { loopCaps } from "@/lib/domain/goals/loop-design";

const { min, max } = loopCaps.atOnce;
const amounts = Array.from({ length: max - min + 1 }, (_, index) => min + index);

export function AtOnceField({ label, hint, value }: { label: string; hint: string; value: number }): ReactNode {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="block font-medium">
        {label}
      </label>
      <p id={`${id}-hint`} className="mt-0.5 text-small text-soft">
        {hint}
      </p>
      <select
        id={id}
        name="atOnce"
        defaultValue={value}
        aria-describedby={`${id}-hint`}
        className="control mt-2 max-w-24"
      >
        {amounts.map((amount) => (
          <option key={amount}>{amount}</option>
        ))}
      </select>
    </div>
  );
}
