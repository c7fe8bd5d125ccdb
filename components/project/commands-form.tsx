"use client";

import { type ReactNode, useState } from "react";
import type { FormOutcome } from "@/app/forms";
import { setCommandsAction } from "@/app/projects/[projectId]/settings/actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import { type CommandName, commandNames, type ProjectCommands } from "@/lib/domain/projects/commands";
import type { Project } from "@/lib/domain/projects/project";

const labels: Record<CommandName, string> = {
  install: "Install",
  test: "Test",
  typecheck: "Type check",
  lint: "Lint",
  build: "Build",
};

/** Its props are sent to the browser, and a whole project holds the test account's password. */
type Props = Pick<Project, "id" | "commands"> & { inForce: ProjectCommands };

export function CommandsForm(project: Props): ReactNode {
  // Only edits are held here. The other boxes follow what is saved, or what we find.
  const [edits, setEdits] = useState<Partial<Record<CommandName, string>>>({});

  async function submit(form: FormData): Promise<FormOutcome> {
    const outcome = await setCommandsAction(form);
    if (outcome.ok) setEdits({});
    return outcome;
  }

  return (
    <ActionForm action={submit} fields={{ projectId: project.id }}>
      <div className="grid gap-4 sm:grid-cols-2 sm:*:first:col-span-2">
        {commandNames.map((name) => (
          <TextField
            key={name}
            label={labels[name]}
            name={name}
            spellCheck={false}
            autoCapitalize="none"
            className="font-mono sm:text-small"
            value={edits[name] ?? project.inForce[name] ?? ""}
            onChange={({ target }) => setEdits({ ...edits, [name]: target.value })}
          />
        ))}
      </div>
      <div className="mt-6 flex flex-wrap gap-3">
        <SubmitButton>Save the commands</SubmitButton>
        {project.commands && (
          <SubmitButton intent="reset" look="quiet">
            Go back to what we found
          </SubmitButton>
        )}
      </div>
    </ActionForm>
  );
}
