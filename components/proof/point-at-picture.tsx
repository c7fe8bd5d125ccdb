"use client";

import { type CSSProperties, type MouseEvent, type ReactNode, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import type { Spot } from "@/lib/domain/picture";
import { capitalised } from "@/lib/wording/count";
import {
  describePage,
  describeSpot,
  nameSpot,
  type Point,
  pointIn,
  type Shot,
  spotAt,
} from "@/lib/wording/projects/describe-spot";
import { StoredPicture } from "./stored-picture";

type Props = { pictureId: string; shot: Shot; name: string };

/** A form control. It posts "x,y" in the picture's own pixels, or nothing: see `readPoint` and `describeSpot`. */
export function PointAtPicture({ pictureId, shot, name }: Props): ReactNode {
  const id = useId();
  const [chosen, setChosen] = useState<(Point & { pictureId: string }) | null>(null);
  // A point means nothing on another picture.
  const point = chosen?.pictureId === pictureId ? chosen : null;
  const spot = point && spotAt(shot, point);
  const choose = (next: Point | null): void => setChosen(next && { ...next, pictureId });

  function chooseClicked({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    choose({
      x: Math.max(0, Math.round(((clientX - left) / width) * shot.width)),
      y: Math.max(0, Math.round(((clientY - top) / height) * shot.height)),
    });
  }

  return (
    <div className="space-y-3">
      <input type="hidden" name={name} value={point ? `${point.x},${point.y}` : ""} />
      <div className="relative overflow-hidden rounded-lg ring-1 ring-edge/50" style={{ maxWidth: shot.width }}>
        {/* The list below is the keyboard's way to point. */}
        <StoredPicture
          pictureId={pictureId}
          alt={`Your app: ${describePage(shot)}. Click a spot to point at it.`}
          width={shot.width}
          height={shot.height}
          draggable={false}
          onClick={chooseClicked}
          className="w-full cursor-crosshair bg-sunken"
        />
        {spot && <span style={placed(spot, shot)} className="pointed absolute rounded-sm" />}
        {point && (
          <span
            style={{ left: share(point.x, shot.width), top: share(point.y, shot.height) }}
            className="pointed absolute size-3 -translate-1/2 rounded-full bg-pointer"
          />
        )}
      </div>
      {shot.spots.length > 0 && (
        <div>
          <label htmlFor={id} className="block text-small text-soft">
            Or pick a thing on the page
          </label>
          <select
            id={id}
            value={spot ? shot.spots.indexOf(spot) : ""}
            onChange={({ target: { value } }) => {
              const picked = value === "" ? undefined : shot.spots[Number(value)];
              choose(picked ? pointIn(shot, picked) : null);
            }}
            className="control mt-1 min-h-10 max-w-md truncate"
          >
            <option value="">Nothing picked</option>
            {shot.spots.map((each, index) => (
              <option key={index} value={index}>
                {capitalised(nameSpot(shot, each))}
              </option>
            ))}
          </select>
        </div>
      )}
      <div className="flex flex-wrap items-center gap-x-3 text-small">
        <p role="status" className={point ? undefined : "text-soft"}>
          {point ? `You point at ${describeSpot(shot, point.x, point.y)}.` : "You have not pointed at anything."}
        </p>
        {point && (
          <Button look="link" onClick={() => choose(null)}>
            Clear the spot
          </Button>
        )}
      </div>
    </div>
  );
}

function placed({ x, y, width, height }: Spot, shot: Shot): CSSProperties {
  return {
    left: share(x, shot.width),
    top: share(y, shot.height),
    width: share(width, shot.width),
    height: share(height, shot.height),
  };
}

function share(part: number, whole: number): string {
  return `${(part / whole) * 100}%`;
}
