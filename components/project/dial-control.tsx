"use client";

import clsx from "clsx";
import { Check, ShieldAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import { setDialAction } from "@/app/projects/[projectId]/actions";
import { Link } from "@/components/ui/link";
import { ProblemNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useSavedChoice } from "@/components/ui/use-saved-choice";
import { type Dial, dials } from "@/lib/domain/goals/autonomy";
import { dialNames } from "@/lib/policy/dial";
import type { DialWords } from "@/lib/policy/in-force/dial";

type Props = { projectId: string; dial: Dial; words: Record<Dial, DialWords>; sandboxMissing: boolean };

/** Three stops on one track: across the page where there is room, and down it on a phone. */
export function DialControl({ projectId, dial, words, sandboxMissing }: Props): ReactNode {
  const { value, choose, outcome } = useSavedChoice(dial, setDialAction, { projectId });
  const saved = (
    <p role="status" className="flex shrink-0 items-center gap-1 text-good text-small">
      {outcome?.ok && (
        <>
          <Check className="size-4" /> Saved
        </>
      )}
    </p>
  );
  return (
    <Section id="dial" title="How often we ask you" aside={saved}>
      <div className="card divide-y">
        <div role="radiogroup" aria-label="The dial" className="grid p-2 sm:grid-cols-3">
          {dials.map((each) => (
            <Stop
              key={each}
              dial={each}
              words={words[each]}
              checked={each === value}
              unavailable={sandboxMissing && each === "autopilot"}
              onChoose={choose}
            />
          ))}
        </div>
        <div className="flex gap-2.5 px-5 py-3.5 text-small text-soft">
          <ShieldAlert className="mt-0.5 size-4" />
          <p>
            Some work always runs as Copilot: sign-in, money, your live app, and changing or deleting stored data. Your{" "}
            <Link href={`/projects/${projectId}/rules`} className="link">
              rules
            </Link>{" "}
            say what else we ask about.
          </p>
        </div>
      </div>
      {outcome?.ok === false && (
        <div role="alert" className="mt-3">
          <ProblemNotice problem={outcome.problem} />
        </div>
      )}
    </Section>
  );
}

type StopProps = {
  dial: Dial;
  words: DialWords;
  checked: boolean;
  unavailable: boolean;
  onChoose: (dial: Dial) => void;
};

function Stop({ dial, words, checked, unavailable, onChoose }: StopProps): ReactNode {
  const id = useId();
  const { summary, meaning } = words;
  return (
    <label
      className={clsx(
        "group relative flex gap-3.5 rounded-lg p-3.5 transition-colors sm:flex-col sm:items-center sm:gap-3 sm:p-4 sm:text-center",
        checked ? "bg-accent-wash" : !unavailable && "hover:bg-sunken",
        unavailable ? "cursor-not-allowed text-soft" : "cursor-pointer",
      )}
    >
      <span className="absolute top-6.5 left-6 z-1 h-full w-1 bg-edge/40 group-last:hidden sm:left-1/2 sm:h-1 sm:w-full" />
      <input
        type="radio"
        name="dial"
        checked={checked}
        disabled={unavailable}
        onChange={() => onChoose(dial)}
        aria-label={dialNames[dial]}
        aria-describedby={id}
        className="z-2 size-6 shrink-0 cursor-[inherit] appearance-none rounded-full border-2 border-edge bg-surface ring-accent/20 transition-all checked:border-7 checked:border-accent checked:ring-4 disabled:border-dashed"
      />
      <span>
        <span className="block font-semibold">{dialNames[dial]}</span>
        <span id={id} className="block text-small">
          <span className={clsx("block font-medium", checked && "text-accent")}>
            {unavailable ? "Not on this computer" : summary}
          </span>{" "}
          <span className="mt-1 block text-pretty text-soft">
            {unavailable ? "This computer has no sealed space, so you always see the plan first." : meaning}
          </span>
        </span>
      </span>
    </label>
  );
}
