import type { Picture, Spot } from "../../domain/picture";

export type Shot = NonNullable<Picture["shot"]>;
export type Point = { x: number; y: number };

/** A click this close to a thing, in the picture's pixels, was about that thing. */
const nearPixels = 24;

/** Where the owner pointed, in words that a builder can act on: “the button “Pay” on the page /basket, on a phone”. */
export function describeSpot(shot: Shot, x: number, y: number): string {
  return `${thingAt(shot, { x, y })} on ${describePage(shot)}`;
}

/** The spot, or with none the page. The page chose these words, and a line break in them would become a criterion. */
export function describePlace(shot: Shot, point: Point | null): string {
  return (point ? describeSpot(shot, point.x, point.y) : describePage(shot)).replace(/\s+/g, " ");
}

export function describePage({ page, screen }: Pick<Shot, "page" | "screen">): string {
  return `${page === "/" ? "the home page" : `the page ${page}`}${screen === "phone" ? ", on a phone" : ""}`;
}

/** Things that share a name are told apart by their order, from the top. */
export function nameSpot({ spots }: Shot, spot: Spot): string {
  const alike = spots.filter(({ label }) => label === spot.label);
  alike.sort((first, second) => first.y - second.y || first.x - second.x);
  return alike.length > 1 ? `${spot.label} (number ${alike.indexOf(spot) + 1} of ${alike.length})` : spot.label;
}

/** The named thing under a point. Where things lie inside each other, it is the smallest. */
export function spotAt({ spots }: Shot, point: Point): Spot | null {
  const under = spots.filter((spot) => distance(spot, point) === 0);
  return under.toSorted((first, second) => first.width * first.height - second.width * second.height)[0] ?? null;
}

/** A point that leads back to this very spot, even if something smaller lies on its middle. */
export function pointIn(shot: Shot, spot: Spot): Point {
  const at = (across: number, down: number): Point => ({
    x: Math.round(Math.min(Math.max(spot.x + spot.width * across, 0), shot.width)),
    y: Math.round(Math.min(Math.max(spot.y + spot.height * down, 0), shot.height)),
  });
  const shares = [0.5, 0.02, 0.98];
  const points = shares.flatMap((across) => shares.map((down) => at(across, down)));
  return points.find((point) => spotAt(shot, point) === spot) ?? at(0.5, 0.5);
}

/** What `PointAtPicture` posts: "x,y", or nothing. */
export function readPoint(posted: string): Point | null {
  const [, x, y] = /^(\d{1,5}),(\d{1,5})$/.exec(posted) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : null;
}

function thingAt(shot: Shot, point: Point): string {
  const under = spotAt(shot, point);
  if (under) return nameSpot(shot, under);
  const [nearest] = shot.spots.toSorted((first, second) => distance(first, point) - distance(second, point));
  if (nearest && distance(nearest, point) <= nearPixels) return `the space next to ${nameSpot(shot, nearest)}`;
  const third = (share: number): number => Math.min(2, Math.floor(share * 3));
  const down = ["top", "middle", "bottom"][third(point.y / shot.height)];
  const across = [" left", "", " right"][third(point.x / shot.width)];
  return `the space at the ${down}${across}`;
}

function distance({ x, y, width, height }: Spot, point: Point): number {
  return Math.hypot(Math.max(x - point.x, 0, point.x - x - width), Math.max(y - point.y, 0, point.y - y - height));
}
