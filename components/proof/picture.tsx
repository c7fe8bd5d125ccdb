"use client";

import clsx from "clsx";
import { ImageOff, Maximize2 } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { PictureDialog, PictureDialogBar } from "./picture-dialog";
import { StoredPicture } from "./stored-picture";

export type Shown = { id: string; alt: string; label: string };

type Props = {
  picture: Shown;
  /** It and the pictures that it is compared with. Once enlarged, the owner can flip between them. */
  among?: Shown[];
  /** For long lists. A page that may be printed loads every picture at once. */
  lazy?: boolean;
  /** Limits the height of the small picture. */
  size?: string;
  className?: string;
};

/** A stored picture, which opens large when it is pressed. */
export function Picture({ picture, among = [picture], lazy, size = "max-h-80", className }: Props): ReactNode {
  const [failed, setFailed] = useState<string | null>(null);
  if (failed === picture.id) return <NoPicture className={className}>We cannot show this picture.</NoPicture>;
  return (
    <Dialog.Root>
      <Dialog.Trigger
        className={clsx(
          "group relative flex min-h-20 w-full cursor-zoom-in items-start justify-center overflow-hidden rounded-lg border border-edge/40 bg-sunken hover:border-edge",
          className,
        )}
      >
        <span className="sr-only">Enlarge: </span>
        <StoredPicture
          pictureId={picture.id}
          alt={picture.alt}
          loading={lazy ? "lazy" : undefined}
          onError={() => setFailed(picture.id)}
          // It may have failed before this page's scripts took over.
          ref={(image) => void (image?.complete && image.currentSrc && !image.naturalWidth && setFailed(picture.id))}
          className={clsx("object-contain", size)}
        />
        <span className="absolute right-1.5 bottom-1.5 rounded-md border bg-surface p-1 text-soft group-hover:text-ink print:hidden">
          <Maximize2 className="size-3.5" />
        </span>
      </Dialog.Trigger>
      <PictureDialog className="max-w-7xl">
        <Enlarged first={picture} among={among} />
      </PictureDialog>
    </Dialog.Root>
  );
}

export function NoPicture({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div
      className={clsx(
        "flex min-h-20 flex-col items-center justify-center gap-1.5 rounded-lg border border-edge/40 border-dashed p-4 text-center text-caption text-soft",
        className,
      )}
    >
      <ImageOff className="size-4" /> {children}
    </div>
  );
}

function Enlarged({ first, among }: { first: Shown; among: Shown[] }): ReactNode {
  const [label, setLabel] = useState(first.label);
  const { id, alt } = among.find((each) => each.label === label) ?? first;
  return (
    <>
      <PictureDialogBar>
        <Dialog.Title className={among.length > 1 ? "sr-only" : "truncate font-medium"}>{label}</Dialog.Title>
        {among.length > 1 && (
          <div className="flex rounded-lg bg-sunken p-0.5">
            {among.map((each) => (
              <button
                key={each.label}
                type="button"
                aria-pressed={each.label === label}
                onClick={() => setLabel(each.label)}
                className="min-h-9 rounded-md border border-page/0 px-3 font-medium text-small text-soft aria-pressed:border-edge aria-pressed:bg-surface aria-pressed:text-ink"
              >
                {each.label}
              </button>
            ))}
          </div>
        )}
      </PictureDialogBar>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section aria-label="The picture" tabIndex={0} className="overflow-auto bg-sunken -outline-offset-2">
        {/* On a phone a wide picture scrolls sideways, or it would be no larger than before. */}
        <StoredPicture pictureId={id} alt={alt} className="mx-auto max-w-[max(100%,48rem)]" />
      </section>
      <Dialog.Description className="border-t px-4 py-2.5 text-small text-soft">{alt}</Dialog.Description>
    </>
  );
}
