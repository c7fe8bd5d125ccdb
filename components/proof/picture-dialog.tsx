import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

/** The large view of a picture or a replay, inside a `Dialog.Root`. */
export function PictureDialog({ className, ...content }: Dialog.DialogContentProps): ReactNode {
  return (
    <Dialog.Portal>
      <Dialog.Overlay className="fixed inset-0 z-20 flex items-center justify-center bg-veil p-2 sm:p-6">
        <Dialog.Content
          {...content}
          className={clsx("card flex max-h-full w-full flex-col overflow-hidden shadow-xl", className)}
        />
      </Dialog.Overlay>
    </Dialog.Portal>
  );
}

/** Its top line, which ends with the way out. */
export function PictureDialogBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center justify-between gap-3 border-b py-2 pr-2 pl-4">
      {children}
      <Dialog.Close asChild>
        <Button look="quiet">
          <X /> Close
        </Button>
      </Dialog.Close>
    </div>
  );
}
