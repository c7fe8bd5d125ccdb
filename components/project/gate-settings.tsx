import type { ReactNode } from "react";
import {
  addSemgrepRulesAction,
  removeLayerAction,
  removeSemgrepRulesAction,
} from "@/app/projects/[projectId]/settings/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Empty, Section } from "@/components/ui/section";
import type { Project } from "@/lib/domain/projects/project";
import { EditableList } from "./editable-list";

export function GateSettings({ project, hasSemgrep }: { project: Project; hasSemgrep: boolean }): ReactNode {
  const { id: projectId, gateSettings } = project;
  return (
    <>
      <Section
        id="semgrep"
        title="Semgrep rules (advanced)"
        lead="Extra security rules of your own. They add to our checks, and never switch one off."
      >
        <div className="card divide-y">
          {!hasSemgrep && (
            <p className="px-5 py-4 text-small text-soft">
              We did not find Semgrep on this computer. While rules are listed and cannot run, we keep no work.
            </p>
          )}
          <EditableList
            projectId={projectId}
            entries={gateSettings.semgrepRules}
            add={addSemgrepRulesAction}
            remove={removeSemgrepRulesAction}
            words={{
              label: "Add a file or folder of rules",
              hint: "Its whole path on this computer, outside your app.",
              button: "Add the rules",
            }}
          />
        </div>
      </Section>
      <Section
        id="layers"
        title="Layers (advanced)"
        lead="Which parts of your app may not use which others. The builder’s planner set these down in work that you added."
      >
        {gateSettings.layers.length === 0 ? (
          <Empty>None have been set down. Our usual rules still hold.</Empty>
        ) : (
          <ul className="card divide-y">
            {gateSettings.layers.map(({ from, mayNotImport }) => (
              <li
                key={`${from}\n${mayNotImport}`}
                className="flex items-center justify-between gap-4 py-1.5 pr-2.5 pl-5"
              >
                <span>
                  <bdi>{from}</bdi> <span className="text-soft">may not use</span> <bdi>{mayNotImport}</bdi>
                </span>
                <ActionButton action={removeLayerAction} fields={{ projectId, from, mayNotImport }} look="quiet">
                  Remove <span className="sr-only">{`the rule that ${from} may not use ${mayNotImport}`}</span>
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}
