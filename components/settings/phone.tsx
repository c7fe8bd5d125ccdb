import type { ReactNode } from "react";
import { allowOutsideAddressAction, phoneLinkAction } from "@/app/settings/notices/actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { ShownOnce } from "@/components/ui/shown-once";
import { SubmitButton } from "@/components/ui/submit-button";
import { passMinutes } from "@/lib/owner/sign-in/links";

export function Phone({ address }: { address: string | null }): ReactNode {
  return (
    <div className="card space-y-4 p-5">
      <ActionForm action={allowOutsideAddressAction}>
        <TextField
          alone
          label="Address of your tunnel"
          hint="A tunnel gives this computer an address on the web. Leave it empty to keep Wheelhouse to this computer."
          name="address"
          inputMode="url"
          defaultValue={address ?? ""}
        />
        <SubmitButton className="mt-4">Save the address</SubmitButton>
      </ActionForm>
      {address && (
        <ShownOnce
          action={phoneLinkAction}
          label="Link for your phone"
          hint={`Open it there within ${passMinutes} minutes. Anyone who has it can sign in as you.`}
        >
          Make a sign-in link
        </ShownOnce>
      )}
    </div>
  );
}
