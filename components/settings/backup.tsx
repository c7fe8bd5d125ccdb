import { Download, History } from "lucide-react";
import type { ReactNode } from "react";
import { BackupAccount } from "@/components/restore/backup-account";
import { ButtonLink, buttonClasses } from "@/components/ui/button";
import type { BackupView } from "@/lib/owner/backup/view";

export function Backup({ last }: { last: BackupView | null }): ReactNode {
  return (
    <div className="card flex flex-col gap-4 p-5">
      <p>
        It holds your goals, proof, history and rules, and each app that Wheelhouse made or fetched for you. We leave
        out keys and passwords where we can. Once it is made, we say here what it holds.
      </p>
      <div className="flex flex-wrap gap-3">
        <a href="/settings/backup" download className={buttonClasses("secondary")}>
          <Download /> Download a backup
        </a>
        <ButtonLink href="/settings/restore">
          <History /> Restore a backup
        </ButtonLink>
      </div>
      <div role="status" className="space-y-2 empty:hidden">
        {last && (
          <>
            <h3 className="font-medium">Your last backup is from {last.when}</h3>
            <BackupAccount words={last} />
          </>
        )}
      </div>
    </div>
  );
}
