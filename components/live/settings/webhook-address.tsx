"use client";

import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import type { LiveSettingsView } from "@/lib/owner/live/views/live-settings";

export function WebhookAddress({ local, outside }: LiveSettingsView["webhookAt"]): ReactNode {
  return (
    <div className="space-y-4">
      {local && (
        <Address
          label="Address on this computer"
          hint="Only a program on this computer can reach it, and only while Wheelhouse is open."
          value={local}
        />
      )}
      {outside ? (
        <Address
          label="Address from anywhere else"
          hint="All who can reach your tunnel can call it. We take only calls that are signed with the key."
          value={outside}
        />
      ) : (
        <p className="text-small">
          A site that is hosted elsewhere cannot reach it. For that, first give Wheelhouse{" "}
          <Link href="/settings#phone" className="link">
            an outside address
          </Link>
          .
        </p>
      )}
    </div>
  );
}

function Address(field: { label: string; hint: string; value: string }): ReactNode {
  return (
    <TextField {...field} readOnly onFocus={({ target }) => target.select()} className="font-mono sm:text-small" />
  );
}
