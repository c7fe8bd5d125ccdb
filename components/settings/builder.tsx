import type { ReactNode } from "react";
import { disconnectBuilderAction } from "@/app/settings/builder/actions";
import { BuilderForm } from "@/components/builder/builder-form";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Fold } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import { ToneIcon } from "@/components/ui/tone";
import type { BuildersView } from "@/lib/owner/settings/views/builders";
import { billingSentence } from "@/lib/wording/goals/spend";
import { BuilderPrices } from "./builder-prices";

export function Builder({ builders }: { builders: BuildersView }): ReactNode {
  const { connected, unready } = builders;
  if (!connected) {
    return (
      <div className="card space-y-5 p-5 sm:p-6">
        {unready && (
          <div role="status">
            <Notice tone="attention" title={`No builder is connected. ${unready.problem.cause}`} />
          </div>
        )}
        <BuilderForm {...builders} />
      </div>
    );
  }
  return (
    <div className="card divide-y">
      <div className="flex flex-wrap items-start justify-between gap-4 p-5">
        <div role="status" className="flex grow basis-72 gap-3">
          <ToneIcon tone="good" />
          <div>
            <p className="font-medium">A builder is connected</p>
            <p className="text-small text-soft">{billingSentence({ kind: "connected" }, connected)}</p>
          </div>
        </div>
        <ConfirmButton
          action={disconnectBuilderAction}
          question="Disconnect the builder?"
          consequence="We will delete its key from this computer. Goals that need it will stop, and keep their work."
          confirmLabel="Disconnect it"
        >
          Disconnect
        </ConfirmButton>
      </div>
      <BuilderPrices />
      <Fold label="Test or change the builder" className="px-5 py-3.5 open:pb-5">
        <BuilderForm {...builders} />
      </Fold>
    </div>
  );
}
