import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { checkPromisesAction } from "@/app/projects/[projectId]/actions";
import { UnsavedEdits } from "@/components/new-goal/unsaved-edits";
import { ActionButton } from "@/components/ui/action-button";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import type { PromisesView } from "@/lib/owner/projects/views/promises";
import { capitalised, count } from "@/lib/wording/count";

/** The way to a fresh answer, for as long as any promise is not known to hold. */
export function CheckPromises({ projectId, promises }: { projectId: string; promises: PromisesView }): ReactNode {
  const { active, unsaved, check } = promises;
  const inDoubt = active.filter(({ standing }) => standing !== "holds");
  const broken = inDoubt.filter(({ standing }) => standing === "broken").length;
  if (check === "under-way")
    return <Notice tone="working" title="We are checking your promises on a copy of your app." />;
  if (inDoubt.length === 0) return null;
  if (unsaved?.files.length) {
    return (
      <UnsavedEdits projectId={projectId} unsaved={unsaved}>
        We can check your promises on them once they are saved to your app’s history.
      </UnsavedEdits>
    );
  }
  const button = (
    <ActionButton action={checkPromisesAction} fields={{ projectId }} icon={<RotateCw />}>
      Check my promises now
    </ActionButton>
  );
  if (check) return <ProblemNotice problem={check}>{button}</ProblemNotice>;
  const title =
    broken > 0
      ? `${capitalised(count(broken, "promise is", "promises are"))} broken.`
      : `We do not know if ${count(inDoubt.length, "promise still holds", "promises still hold")}.`;
  return (
    <Notice tone={broken > 0 ? "bad" : "attention"} title={title}>
      <p>{broken > 0 && "Write a goal to mend that, or retire what you no longer want. "}A check is free.</p>
      {button}
    </Notice>
  );
}
