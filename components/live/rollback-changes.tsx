import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { takeOutReleaseAction } from "@/app/projects/[projectId]/history/actions";
import { ChangeName, TakenOut } from "@/components/history/taken-out";
import { ActionButton } from "@/components/ui/action-button";
import type { ReleasePlan } from "@/lib/domain/live/release";
import type { Project } from "@/lib/domain/projects/project";
import { type NamedChange, viewReleaseChanges, viewToRemove } from "@/lib/owner/goals/views/taken-out";

type Props = { release: { id: string; canRollBack: boolean }; onlyIfStillIn?: boolean };

/** What a rollback of this release would take out of the owner's app, or did. */
export async function RollbackChanges({ release: { id, canRollBack }, onlyIfStillIn }: Props): Promise<ReactNode> {
  const shown = await viewReleaseChanges(id, canRollBack);
  if (!shown || (onlyIfStillIn && shown.kind !== "still-in-app")) return null;
  if (shown.kind === "taken-out") return <TakenOut view={shown.view} />;
  if (shown.kind === "before")
    return <WouldGo title="A rollback would take these out of your app" changes={shown.changes} />;
  return (
    <WouldGo
      title="These were rolled back, but are still in your app. Unless you have mended them, they would be published again."
      changes={shown.changes}
    >
      <ActionButton action={takeOutReleaseAction} fields={{ releaseId: id }} icon={<Undo2 />}>
        Take them out of my app
      </ActionButton>
    </WouldGo>
  );
}

/** The same, before the owner says yes to a release and so to its rollback. */
export async function PlannedRollback({ project, plan }: { project: Project; plan: ReleasePlan }): Promise<ReactNode> {
  return <WouldGo title="A rollback would take these out of your app" changes={await viewToRemove(project, plan)} />;
}

function WouldGo({
  title,
  changes,
  children,
}: {
  title: string;
  changes: NamedChange[];
  children?: ReactNode;
}): ReactNode {
  if (changes.length === 0) return null;
  return (
    <div className="space-y-3 text-small">
      <p className="font-medium">{title}</p>
      <ul className="list-disc space-y-2 pl-5 marker:text-soft">
        {changes.map((change) => (
          <li key={change.key}>
            <ChangeName change={change} />
          </li>
        ))}
      </ul>
      <p className="text-soft">Whatever is taken out, you can bring it back from History.</p>
      {children}
    </div>
  );
}
