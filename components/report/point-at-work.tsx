import type { ReactNode } from "react";
import { PointAtPicture } from "@/components/proof/point-at-picture";
import { TextArea } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import type { Pointable } from "@/lib/owner/goals/views/pointable";

/** `chosen` is the picture that the owner came to point at. */
export function PointAtWork({ pictures, chosen }: { pictures: Pointable[]; chosen?: string }): ReactNode {
  if (pictures.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="font-medium">Or point at what should change</legend>
      <p className="mt-0.5 text-small text-soft">Click a spot on a picture. We tell the builder what is there.</p>
      <div className="card mt-2 divide-y">
        {pictures.map(({ pictureId, shot, criterion }) => (
          <div key={pictureId} id={`picture-${pictureId}`} className="scroll-mt-4 px-4 py-3">
            <Fold
              label={
                <span>
                  The picture of: <bdi>{criterion}</bdi>
                </span>
              }
              open={pictureId === chosen || pictures.length === 1}
            >
              <div className="space-y-4 pb-2">
                <input type="hidden" name="picture" value={pictureId} />
                <PointAtPicture pictureId={pictureId} shot={shot} name="point" />
                <TextArea label="What should change there?" name="wish" rows={2} />
              </div>
            </Fold>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
