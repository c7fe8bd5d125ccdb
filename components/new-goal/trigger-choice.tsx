import type { ReactNode } from "react";
import { Choice, Choices } from "@/components/ui/choice";
import { TextField } from "@/components/ui/field";
import type { LoopDesign } from "@/lib/domain/goals/loop-design";
import { dayOf } from "@/lib/domain/projects/week";

const triggers: Record<LoopDesign["trigger"], string> = {
  owner: "I do, by pressing Start.",
  schedule: "A time that I choose, such as tonight.",
  webhook: "Another program, by calling my webhook.",
};

export function TriggerChoice({ design }: { design: LoopDesign }): ReactNode {
  const at = design.startAt ? new Date(design.startAt) : null;
  return (
    <div className="group space-y-4">
      <Choices legend="What starts the work?">
        {Object.entries(triggers).map(([value, label]) => (
          <Choice key={value} name="trigger" value={value} label={label} defaultChecked={value === design.trigger} />
        ))}
      </Choices>
      <div className="hidden group-has-[[value=schedule]:checked]:block">
        <TextField
          label="Day and time"
          hint="By the clock of the computer that runs Wheelhouse."
          name="at"
          type="datetime-local"
          defaultValue={at ? `${dayOf(at)}T${at.toTimeString().slice(0, 5)}` : ""}
          className="sm:max-w-64"
        />
      </div>
    </div>
  );
}
