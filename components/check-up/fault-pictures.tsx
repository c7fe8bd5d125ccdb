import type { ReactNode } from "react";
import { StoredPicture } from "@/components/proof/stored-picture";
import type { FaultRow } from "@/lib/owner/goals/views/fault-row";

/** Each opens at full size. */
export function FaultPictures({ pictures }: Pick<FaultRow, "pictures">): ReactNode {
  if (pictures.length === 0) return null;
  return (
    <div className="flex flex-wrap items-start gap-3 py-1.5">
      {pictures.map(({ id, headline }) => (
        <a key={headline} href={`/pictures/${id}`} target="_blank" rel="noreferrer" className="max-w-full">
          <StoredPicture
            pictureId={id}
            alt={`The page, with this marked in red: ${headline}`}
            loading="lazy"
            className="max-h-64 max-w-full rounded-lg border"
          />
        </a>
      ))}
    </div>
  );
}
