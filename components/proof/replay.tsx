"use client";

import { ArrowLeft, ArrowRight, Film } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ToneIcon } from "@/components/ui/tone";
import type { Pane } from "@/lib/owner/goals/views/proof-panes";
import { NoPicture } from "./picture";
import { PictureDialog, PictureDialogBar } from "./picture-dialog";
import { curled } from "./step-list";
import { StoredPicture } from "./stored-picture";

/** A run of a check, one picture for each step. */
export function Replay({ pane: { when, label, frames } }: { pane: Pane }): ReactNode {
  const [at, setAt] = useState(0);
  const frame = frames[at] ?? frames[0];
  if (!frame) return null;
  const move = (by: number): void => setAt(Math.min(frames.length - 1, Math.max(0, at + by)));
  return (
    <Dialog.Root onOpenChange={() => setAt(0)}>
      <Dialog.Trigger
        aria-label={`Watch each step: ${when}`}
        className="link flex min-h-6 w-fit items-center gap-1.5 text-small print:hidden"
      >
        <Film className="size-4" /> Watch each step
      </Dialog.Trigger>
      <PictureDialog className="max-w-5xl" onKeyDown={({ key }) => move({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)}>
        <PictureDialogBar>
          <Dialog.Title className="truncate font-medium">
            {when}: {label.toLowerCase()}
          </Dialog.Title>
        </PictureDialogBar>
        {/* Its size stays the same from step to step, so that the buttons do not move. */}
        <div className="flex aspect-16/10 min-h-0 items-center justify-center bg-sunken">
          {frame.picture ? (
            <StoredPicture pictureId={frame.picture} alt={frame.alt} className="size-full object-contain" />
          ) : (
            <NoPicture>No page was open at this step.</NoPicture>
          )}
        </div>
        <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3 border-t px-4 py-3">
          <Dialog.Description role="status" className="flex min-h-17 min-w-0 grow basis-64 gap-2.5">
            <ToneIcon tone={frame.tone} className="mt-0.5 size-4" />
            <span className="min-w-0">
              <span className="block text-caption text-soft tabular-nums">{frame.place}</span>{" "}
              <span className="block font-medium">{curled(frame.step)}</span>{" "}
              <span className="block text-small text-soft">{frame.sentence}</span>
            </span>
          </Dialog.Description>
          <div className="flex gap-2 *:aria-disabled:cursor-default *:aria-disabled:opacity-50">
            <Button aria-disabled={at === 0} onClick={() => move(-1)}>
              <ArrowLeft /> Back
            </Button>
            <Button look="primary" aria-disabled={at === frames.length - 1} onClick={() => move(1)}>
              Next step <ArrowRight />
            </Button>
          </div>
        </div>
      </PictureDialog>
    </Dialog.Root>
  );
}
