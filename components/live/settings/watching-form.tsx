import type { ReactNode } from "react";
import { setWatchingAction } from "@/app/projects/[projectId]/live/settings/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Choice, Choices } from "@/components/ui/choice";
import { TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Project } from "@/lib/domain/projects/project";
import { percent } from "@/lib/wording/live/figures";
import { watchLength } from "@/lib/wording/live/release-report";

const technical = { spellCheck: false, autoCapitalize: "none" } as const;

export function WatchingForm({ project: { id: projectId, live } }: { project: Project }): ReactNode {
  const { watchSeconds, waitSeconds, health, logFile, metric } = live;
  return (
    <ActionForm action={setWatchingAction} fields={{ projectId }} className="card p-5 sm:p-6">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Watch for"
          hint="After each release. Up to one hour."
          name="watch"
          defaultValue={watchLength(watchSeconds)}
        />
        <TextField
          key={waitSeconds}
          label="Wait first for"
          hint="The time your host needs to go live."
          name="wait"
          defaultValue={watchLength(waitSeconds)}
        />
      </div>
      <Fold label="More to watch" open={Boolean(health || logFile || metric)} className="mt-5">
        <div className="space-y-4">
          <TextField
            {...technical}
            label="Health page"
            hint="A page that fails when your app is not well, such as /health."
            name="health"
            defaultValue={health ?? ""}
          />
          <TextField
            {...technical}
            label="Log file"
            hint="Its place on this computer. We read the errors in it."
            name="logFile"
            defaultValue={logFile ?? ""}
          />
          <TextField
            {...technical}
            label="Address of a number to watch"
            hint="A page that gives one number, such as the share of orders that go through."
            name="metricUrl"
            defaultValue={metric?.url ?? ""}
          />
          <Choices legend="Which way is good for that number?">
            <Choice name="better" value="higher" label="Higher is better" defaultChecked={metric?.better !== "lower"} />
            <Choice name="better" value="lower" label="Lower is better" defaultChecked={metric?.better === "lower"} />
          </Choices>
          <TextField
            label="How far may it move the wrong way?"
            name="tolerance"
            defaultValue={percent(metric?.tolerance ?? 0.2).replace(",", "")}
            className="max-w-32"
          />
        </div>
      </Fold>
      <SubmitButton className="mt-6">Save what to watch</SubmitButton>
    </ActionForm>
  );
}
