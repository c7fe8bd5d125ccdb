import type { ReactNode } from "react";
import { forgetSetUpAction } from "@/app/projects/[projectId]/look-actions";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Fact } from "@/components/ui/facts";
import { isPractice, type Project } from "@/lib/domain/projects/project";
import type { FoundView } from "@/lib/owner/projects/views/found";
import { offersSetUp } from "./offers-set-up";
import { SampleAccounts } from "./sample-accounts";
import { SetUpButton } from "./set-up-button";

type Props = { project: Project; found: FoundView };

export function SampleData({ project, found }: Props): ReactNode {
  const { spec, look, billing } = found;
  const { accounts, sql, command } = spec.sample;
  const hasSample = accounts.length > 0 || sql.trim() !== "" || command !== undefined;
  // An app keeps data in a service, or in the files of its own server.
  const mayKeepData = spec.services.length > 0 || spec.parts.some(({ start }) => start?.kind === "server");
  const offers = offersSetUp(found);
  const isOfferedAbove = offers.problem || offers.trouble;
  if (!project.setUp && (!mayKeepData || isOfferedAbove || project.appSettings.usesLiveServices || isPractice(project)))
    return null;
  return (
    <Fact term={hasSample || !project.setUp ? "Sample data" : "Its set-up"}>
      <div className="space-y-3">
        <p>
          {hasSample
            ? "Each copy starts with data that the builder made up."
            : project.setUp
              ? "The builder worked out how to start your app. Copies start with no sample data."
              : "None yet. The builder can make up some data, and accounts to sign in with. That costs money."}
        </p>
        {accounts.length > 0 && <SampleAccounts accounts={accounts} />}
        {look.phase !== "set-up" && (
          <div className="flex flex-wrap gap-2">
            <SetUpButton project={project} billing={billing} />
            {project.setUp && (
              <ConfirmButton
                action={forgetSetUpAction}
                fields={{ projectId: project.id }}
                look="quiet"
                question="Forget what the builder set up?"
                consequence="Its sample data and accounts go, and we go by your app’s files alone. Checks that need them will fail. To set it up again costs money."
                confirmLabel="Forget it"
              >
                Forget this set-up
              </ConfirmButton>
            )}
          </div>
        )}
      </div>
    </Fact>
  );
}
