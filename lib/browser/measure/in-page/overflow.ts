import type { PageHelpers, VisualFlaw } from "../types";

/** Runs in the page. A box that scrolls or clips by itself may hold what it likes. */
export function findOverflow({ visibleTexts, thingOf, lineage, overlays }: PageHelpers): VisualFlaw[] {
  const root = document.documentElement;
  const scroller = document.scrollingElement ?? root;
  const width = scroller.clientWidth;
  const isPage = (element: Element): boolean => element === root || element === document.body;
  const clips = (element: Element): boolean => /hidden|clip/.test(getComputedStyle(element).overflowX);
  const contains = (element: Element): boolean => !isPage(element) && getComputedStyle(element).overflowX !== "visible";
  const isRightToLeft = getComputedStyle(document.body ?? root).direction === "rtl";
  const beyond = ({ left, right }: DOMRect): number => Math.round(isRightToLeft ? -left : right + scrollX - width);
  const flawOf = (kind: VisualFlaw["kind"], element: Element, measured: number, detail: string): VisualFlaw[] => [
    { kind, cause: `${measured}`, thing: thingOf(element, kind === "cut-off" ? "words" : undefined), measured, detail },
  ];

  // Hiding the overflow of the whole page mends nothing when words are lost by it.
  if ([root, document.body ?? root].some(clips)) {
    const isSliding = (element: Element): boolean => {
      const { transform, translate, animationName } = getComputedStyle(element);
      return [transform, translate, animationName].some((value) => value !== "none");
    };
    const lost = visibleTexts().find(
      ({ element, box }) =>
        beyond(box) > 4 &&
        beyond(box) < box.width - 4 &&
        !lineage(element).some((each) => contains(each) || isSliding(each) || each.ariaHidden === "true"),
    );
    if (!lost) return [];
    const detail = `text runs ${beyond(lost.box)}px past a ${width}px viewport, and overflow-x on html or body hides it`;
    return flawOf("cut-off", lost.element, beyond(lost.box), detail);
  }

  const excess = Math.max(scroller.scrollWidth - width, (document.body?.scrollWidth ?? 0) - width);
  if (excess <= 1) return [];
  const isLoose = (element: Element): boolean =>
    !element.closest(overlays) &&
    !lineage(element).some(
      (each) => (each !== element && contains(each)) || getComputedStyle(each).position === "fixed",
    );
  const elements = [...document.querySelectorAll("body *")];
  const culprit =
    elements.find((element) => beyond(element.getBoundingClientRect()) >= excess - 1 && isLoose(element)) ??
    visibleTexts().find(({ element, box }) => beyond(box) > 1 && !contains(element) && isLoose(element))?.element ??
    elements.find((element) => beyond(element.getBoundingClientRect()) > 1 && isLoose(element));
  const detail = `the page is ${width + excess}px wide in a ${width}px viewport`;
  return flawOf("overflow", culprit ?? document.body ?? root, excess, detail);
}
