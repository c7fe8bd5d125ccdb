import type { ReactNode } from "react";
import { NoPicture, Picture, type Shown } from "./picture";

/** `about` says what the two show, for those who cannot see them. */
type Props = { before: string | null; after: string | null; about: string };

/** One page on each side of the work. Once enlarged, the owner can flip between the two. */
export function PicturePair({ before, after, about }: Props): ReactNode {
  if (!before && !after) return null;
  const sides = Object.entries({ Before: before, After: after }).map(([label, id]): [string, Shown | null] => [
    label,
    id ? { id, label, alt: `${label} the work. ${about}` } : null,
  ]);
  const among = sides.flatMap(([, picture]) => picture ?? []);
  return (
    <div className="@container mt-3">
      <div className="grid @md:grid-cols-2 gap-x-4 gap-y-3">
        {sides.map(([label, picture]) => (
          <figure key={label} className="flex min-w-0 flex-col gap-1.5">
            <figcaption className="text-small text-soft">{label}</figcaption>
            {picture ? <Picture picture={picture} among={among} /> : <NoPicture className="grow">No picture</NoPicture>}
          </figure>
        ))}
      </div>
    </div>
  );
}
