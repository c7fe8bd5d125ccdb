import type { ReactNode } from "react";
import { Choice, Choices } from "@/components/ui/choice";
import type { SubjectOf } from "@/lib/wording/proposals/wording";

export function Options({ subject: { options, recommended } }: { subject: SubjectOf<"choice"> }): ReactNode {
  return (
    <div className="mb-4">
      <Choices legend="Your choice">
        {options.map((option) => (
          <Choice
            key={option}
            name="choice"
            value={option}
            label={option}
            hint={option === recommended ? "The builder’s pick" : undefined}
            defaultChecked={option === recommended}
          />
        ))}
      </Choices>
    </div>
  );
}
