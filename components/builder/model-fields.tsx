import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { type Role, roleSchema } from "@/lib/domain/builders/builder";
import { Suggestions } from "./pills";
import type { Typed } from "./runners";

export type ModelFieldsProps = { typed: Typed; edit: (change: Partial<Typed>) => void };

const jobs: Record<Role, string> = {
  architect: "Planning",
  tester: "Writing the checks",
  implementer: "Building",
  reviewer: "Reviewing the work",
  "architecture-critic": "Reviewing how it is put together",
  "visual-qa": "Looking at pages",
  "set-up": "Setting your app up",
};

export function ModelField({
  typed,
  edit,
  hint,
  known,
}: ModelFieldsProps & { hint?: string; known: string[] }): ReactNode {
  return (
    <div>
      <TextField
        label="Model"
        hint={hint}
        name="model"
        spellCheck={false}
        value={typed.model}
        onChange={({ target }) => edit({ model: target.value })}
      />
      <Suggestions
        lead="Or use"
        options={known.filter((name) => name !== typed.model)}
        onChoose={(model) => edit({ model })}
      />
    </div>
  );
}

export function AddressField({ typed, edit, hint }: ModelFieldsProps & { hint: string }): ReactNode {
  return (
    <TextField
      label="Address"
      hint={hint}
      name="baseUrl"
      inputMode="url"
      spellCheck={false}
      value={typed.baseUrl}
      onChange={({ target }) => edit({ baseUrl: target.value })}
    />
  );
}

/** `saved` decides which folds start open. */
export function OtherModels({
  typed,
  edit,
  known,
  saved,
}: ModelFieldsProps & { known: string[]; saved?: Typed }): ReactNode {
  const shared = { spellCheck: false, list: "known-models" };
  return (
    <>
      <datalist id="known-models">
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Fold label="Spend less on small steps" open={Boolean(saved?.quickModel)}>
        <TextField
          {...shared}
          label="Cheaper model"
          hint="From the same company. It takes small steps first, and faces the same checks. You can leave this empty."
          name="quickModel"
          value={typed.quickModel}
          onChange={({ target }) => edit({ quickModel: target.value })}
        />
      </Fold>
      <Fold label="Choose a model for each job" open={Object.keys(saved?.roleModels ?? {}).length > 0}>
        <p className="text-small text-soft">A job that you leave empty uses the model above.</p>
        <div className="mt-3 grid gap-4 sm:grid-cols-2">
          {roleSchema.options.map((role) => (
            <TextField
              {...shared}
              key={role}
              label={jobs[role]}
              name={role}
              value={typed.roleModels[role] ?? ""}
              onChange={({ target }) => edit({ roleModels: { ...typed.roleModels, [role]: target.value } })}
            />
          ))}
        </div>
      </Fold>
    </>
  );
}
