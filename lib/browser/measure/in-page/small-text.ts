import type { PageHelpers, VisualFlaw } from "../types";

/** Runs in the page. Footnote marks are meant to be small, and a drawing scales its own text. */
export function findSmallText({ visibleTexts, thingOf }: PageHelpers): VisualFlaw[] {
  const needed = 12;
  return visibleTexts().flatMap(({ element }): VisualFlaw[] => {
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * (element.currentCSSZoom ?? 1);
    const measured = Math.round(size * 10) / 10;
    if (measured >= needed || measured === 0 || element.closest("sub, sup, rt, svg, math")) return [];
    const detail = `font-size is ${measured}px; at least ${needed}px is needed`;
    return [{ kind: "small-text", cause: `${measured}`, thing: thingOf(element, "words"), measured, needed, detail }];
  });
}
