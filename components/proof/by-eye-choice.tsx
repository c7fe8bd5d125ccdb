import type { ReactNode } from "react";
import type { Criterion } from "@/lib/domain/goals/criterion";
import { soundsLikeTaste } from "@/lib/domain/goals/words/sounds-like-taste";

type Props = { criterion: Criterion; isTicked: boolean; onChange: (isTicked: boolean) => void };

/** Only the owner says that a thing is a matter of taste. We and the tester can but suggest it. */
export function ByEyeChoice({ criterion: { text, check }, isTicked, onChange }: Props): ReactNode {
  const isSuggested = check?.kind === "by-eye" || (!check && soundsLikeTaste(text));
  const hint = isTicked
    ? "No check is run. You will see your app before and after, and your yes to the work is the verdict."
    : isSuggested && "This sounds like a matter of taste, which no check can prove.";
  return (
    <label className="mt-3 flex w-fit cursor-pointer gap-2.5 text-small">
      <input
        type="checkbox"
        name="byEye"
        value={text}
        checked={isTicked}
        onChange={({ target }) => onChange(target.checked)}
        className="mt-0.5 size-4.5 shrink-0"
      />
      <span>
        I will judge this by eye<span className="sr-only">: {text}.</span>
        {hint && <span className={isTicked ? "block text-soft" : "block text-attention"}>{hint}</span>}
      </span>
    </label>
  );
}
