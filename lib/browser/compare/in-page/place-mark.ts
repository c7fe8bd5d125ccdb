import type { Marking } from "../types";

/** Runs in the page. Lays an empty box over these things, or in the gap after them, for a picture to draw round. */
export function placeMark(_: unknown, { selectors, isGap }: Marking): void {
  const elements = selectors.flatMap((selector) => document.querySelector(selector) ?? []);
  const boxesOf = (): DOMRect[] =>
    elements.map((each) => each.getBoundingClientRect()).filter(({ width }) => width > 0);
  if (boxesOf().length === 0) return;
  const isTall = (boxesOf().at(-1)?.bottom ?? 0) - (boxesOf()[0]?.top ?? 0) > innerHeight / 2;
  elements[0]?.scrollIntoView({ block: isGap || !isTall ? "center" : "start", behavior: "instant" });
  if (isTall && !isGap) scrollBy({ top: -120, behavior: "instant" });
  const edges = (side: "left" | "right" | "top" | "bottom"): number[] => boxesOf().map((box) => box[side]);
  const [left, bottom] = [Math.min(...edges("left")), Math.max(...edges("bottom"))];
  const top = isGap ? bottom + 10 : Math.min(...edges("top"));
  const size = `width: ${Math.max(...edges("right")) - left}px; height: ${isGap ? 2 : bottom - top}px`;
  const mark = document.documentElement.appendChild(document.createElement("wheelhouse-place"));
  mark.style.cssText = `position: fixed; pointer-events: none; left: ${left}px; top: ${top}px; ${size}`;
}
