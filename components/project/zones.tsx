import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import {
  addZoneAction,
  removeZoneAction,
  resetZonesAction,
  setZonesAction,
} from "@/app/projects/[projectId]/settings/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { TextArea } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Project } from "@/lib/domain/projects/project";
import { defaultForbiddenZones, describeZones } from "@/lib/policy/zones";
import { EditableList } from "./editable-list";

export function Zones({
  project: { id: projectId, forbiddenZones },
  lead,
}: {
  project: Project;
  lead: string;
}): ReactNode {
  const zones = forbiddenZones ?? defaultForbiddenZones;
  const usual = zones.filter((zone) => defaultForbiddenZones.includes(zone));
  const own = zones.filter((zone) => !usual.includes(zone));
  const someDropped = usual.length < defaultForbiddenZones.length;
  return (
    <Section id="zones" title="Guarded files" lead={lead}>
      <div className="card divide-y">
        <div className="space-y-3 px-5 py-4">
          {someDropped && <Notice tone="attention" title="You have taken some of the usual files off this list." />}
          <ul className="space-y-1.5 empty:hidden">
            {describeZones(usual).map((words) => (
              <li key={words} className="flex gap-2.5">
                <ShieldCheck className="mt-1 size-4 text-soft" /> {words}
              </li>
            ))}
          </ul>
        </div>
        <EditableList
          projectId={projectId}
          entries={own}
          add={addZoneAction}
          remove={removeZoneAction}
          words={{
            label: "Guard another file or folder",
            hint: "Its name in your app, such as prices or src/legal.",
            button: "Guard it",
          }}
        />
        <Fold label="Edit the whole list (advanced)" className="px-5 py-3.5 open:pb-5">
          <ActionForm action={setZonesAction} fields={{ projectId }}>
            <TextArea
              key={zones.join("\n")}
              alone
              label="Patterns"
              hint="One to a line, as in a .gitignore file. A line that starts with ! makes an exception."
              name="zones"
              rows={8}
              spellCheck={false}
              defaultValue={zones.join("\n")}
            />
            <SubmitButton className="mt-3">Save the list</SubmitButton>
          </ActionForm>
        </Fold>
      </div>
      {(someDropped || own.length > 0) && (
        <div className="mt-1">
          <ActionButton action={resetZonesAction} fields={{ projectId }} look="link">
            Go back to the usual list
          </ActionButton>
        </div>
      )}
    </Section>
  );
}
