import type { ReactNode } from "react";
import { dropBackupAction } from "@/app/settings/restore/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Fact, Facts } from "@/components/ui/facts";
import type { RestoreView } from "@/lib/owner/backup/view";
import { BackupAccount } from "./backup-account";
import { RestartButton } from "./restart-button";

export function Offer({ offer, here }: { offer: NonNullable<RestoreView["offer"]>; here: string }): ReactNode {
  return (
    <div className="card space-y-5 p-5 pt-2">
      <Facts>
        <Fact term="It was made">{offer.when}</Fact>
        <Fact term="It holds">{offer.holds}</Fact>
        <Fact term="It would replace">
          {here} Your rules and settings are replaced too. An app in a folder of your own keeps any rules that it has
          now. Your keys are kept.
        </Fact>
      </Facts>
      <BackupAccount words={offer} />
      <div className="flex flex-wrap items-start gap-3">
        <RestartButton
          source={offer.source}
          look="primary"
          question="Restore this backup?"
          consequence="All work stops for a moment. What is here now is kept, and you can bring it back from this page."
          confirmLabel="Restore it"
          confirmLook="primary"
          cancelLabel="Not now"
        >
          Restore this backup
        </RestartButton>
        <ActionButton action={dropBackupAction}>Do not restore it</ActionButton>
      </div>
    </div>
  );
}
