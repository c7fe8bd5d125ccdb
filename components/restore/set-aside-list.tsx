import type { ReactNode } from "react";
import { deleteSetAsideAction } from "@/app/settings/restore/actions";
import { ConfirmButton } from "@/components/ui/confirm-button";
import type { RestoreView } from "@/lib/owner/backup/view";
import { RestartButton } from "./restart-button";

export function SetAsideList({ items }: { items: RestoreView["setAside"] }): ReactNode {
  return (
    <ul className="card divide-y">
      {items.map(({ source, when, holds, usable }) => (
        <li key={source} className="flex flex-wrap items-center justify-between gap-3 px-5 py-4">
          <div className="min-w-0 grow basis-64">
            <p className="font-medium">As it was until {when}</p>
            <p className="text-small text-soft">{holds}</p>
          </div>
          <div className="flex flex-wrap gap-3">
            {usable && (
              <RestartButton
                source={source}
                question="Bring this back?"
                consequence="All work stops for a moment. What is here now takes its place in this list."
                confirmLabel="Bring it back"
                confirmLook="primary"
                cancelLabel="Not now"
              >
                Bring this back
              </RestartButton>
            )}
            <ConfirmButton
              action={deleteSetAsideAction}
              fields={{ source }}
              look="quiet"
              question="Delete this for good?"
              consequence="Its goals are deleted, and so are the apps that Wheelhouse kept for it. You cannot undo this."
              confirmLabel="Delete it"
            >
              Delete
            </ConfirmButton>
          </div>
        </li>
      ))}
    </ul>
  );
}
