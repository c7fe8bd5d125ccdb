import type { ReactNode } from "react";
import { addHostAction, removeHostAction } from "@/app/projects/[projectId]/settings/actions";
import { Section } from "@/components/ui/section";
import type { Project } from "@/lib/domain/projects/project";
import type { InForce } from "@/lib/policy/in-force/in-force";
import { EditableList } from "./editable-list";

export function Hosts({ project, inForce }: { project: Project; inForce: InForce }): ReactNode {
  return (
    <Section id="hosts" title="Allowed sites" lead={inForce.allowedSites}>
      <div className="card divide-y">
        {project.allowedHosts.length === 0 && (
          <p className="px-5 py-4 text-small text-soft">You have allowed none. {inForce.otherSites}</p>
        )}
        <EditableList
          projectId={project.id}
          entries={project.allowedHosts}
          add={addHostAction}
          remove={removeHostAction}
          words={{ label: "Allow a site", hint: "Type its name, or paste a link to it.", button: "Allow it" }}
        />
      </div>
    </Section>
  );
}
