"use client";

import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { setUpNamesIn } from "@/lib/browser/set-ups/named-set-ups";
import { type CheckSetUp, isSameName } from "@/lib/domain/goals/check-set-up";
import { limits } from "@/lib/domain/goals/limits";
import { quoted } from "@/lib/wording/count";
import { setUpHolds } from "@/lib/wording/goals/check-set-ups";
import { StepBox } from "./step-box";

/** A box for each set-up that the form's steps start with, as soon as one names it. They post `setUp` and `setUpSteps`. */
export function SetUpEditors({ known }: { known: CheckSetUp[] }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [names, setNames] = useState<string[]>([]);
  // Each box has a twin of its text beside it, so typing shows as a change to the page, just as drafted steps do.
  useEffect(() => {
    const form = holder.current?.closest("form");
    if (!form) return;
    const read = (): void => {
      const boxes = [...form.querySelectorAll("textarea")].map(({ value }) => value);
      const found = boxes.flatMap((typed) => setUpNamesIn([typed]));
      const now = found.filter((name, at) => found.findIndex((other) => isSameName(name, other)) === at);
      setNames((old) =>
        old.join("\n") === now.slice(0, limits.setUps).join("\n") ? old : now.slice(0, limits.setUps),
      );
    };
    const watcher = new MutationObserver(read);
    watcher.observe(form, { childList: true, subtree: true, characterData: true });
    read();
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={holder} className="divide-y border-b empty:hidden">
      {names.map((name) => (
        <SetUpEditor key={name.toLowerCase()} name={name} saved={known.find((each) => isSameName(each.name, name))} />
      ))}
    </div>
  );
}

function SetUpEditor({ name, saved }: { name: string; saved: CheckSetUp | undefined }): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <div className="py-6">
      <input type="hidden" name="setUp" value={name} />
      <label htmlFor={id} className="mb-2 block font-medium">
        The set-up {quoted(name)}
      </label>
      <StepBox
        id={id}
        name="setUpSteps"
        value={typed ?? saved?.steps.join("\n") ?? ""}
        onChange={({ target }) => setTyped(target.value)}
        aria-describedby={`${id}-hint`}
      />
      <p id={`${id}-hint`} className="mt-2 text-small text-soft">
        These steps get your app ready. Any check can start with them. {saved && setUpHolds(saved)}
      </p>
    </div>
  );
}
