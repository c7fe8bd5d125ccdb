import type { ReactNode } from "react";
import { sendForReviewAction } from "@/app/goals/[goalId]/report/actions";
import { ActionForm } from "@/components/ui/action-form";
import { SecretField } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import type { HandOverView } from "@/lib/owner/goals/views/hand-over";

export function HandOver({
  view: { goalId, commit, place, hasKey, url, isCurrent },
}: {
  view: HandOverView;
}): ReactNode {
  if (url && isCurrent) {
    return (
      <Notice tone="good" title="This work is on GitHub, with its report.">
        <a href={url} target="_blank" rel="noreferrer" className="link">
          See it there
        </a>
      </Notice>
    );
  }
  return (
    <Fold label="Have a person review it on GitHub" className="card p-4">
      <ActionForm action={sendForReviewAction} fields={{ goalId, commit }} className="text-small">
        <p className="mb-4">
          We send this work and its report to <bdi>{place}</bdi>. Any of your own saved changes that it builds on go
          with it. All who can see that project can read them.
        </p>
        <SecretField
          label="GitHub key"
          hint="Make a token in GitHub’s settings. Let it write code and reviews in this one project."
          name="key"
          isSaved={hasKey}
        />
        <SubmitButton className="mt-4">{url ? "Send the new work" : "Send it to GitHub"}</SubmitButton>
      </ActionForm>
    </Fold>
  );
}
