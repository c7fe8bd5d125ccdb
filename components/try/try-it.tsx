import type { ReactNode } from "react";
import type { Project } from "@/lib/domain/projects/project";
import type { TryView } from "@/lib/owner/try/view";
import { KeptEntries } from "./kept-entries";
import { PointAndSay } from "./point-and-say";
import { RunningCopy } from "./running-copy";

type Props = { view: TryView; project: Project; takesChanges: boolean };

export function TryIt({ view, project, takesChanges }: Props): ReactNode {
  const { projectId, goalId } = view.place;
  const fields = { projectId, ...(goalId && { goalId }) };
  return (
    <>
      <RunningCopy view={view} project={project} fields={fields} />
      <KeptEntries view={view} fields={fields} />
      {takesChanges && <PointAndSay view={view} fields={fields} />}
    </>
  );
}
