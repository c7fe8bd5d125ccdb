import type { Dom } from "./dom";

/** `metEnd` when the last move brought all that scrolls to an end, where a list may grow. */
export type Scrolled = { screens: number; hasChanged: boolean; metEnd: boolean };

/** Goes through a page and its lists as a person would, since some hold their items only once they are scrolled to. */
export function scrollingKit(dom: Dom) {
  const places = new Map<Element, { began: number; way: -1 | 1; reached: number | null }>();
  /** A page that has not changed in so many screens is crossed in longer strides. */
  const plainScreens = 12;

  function scrollers(): Element[] {
    return dom.found.elements.flatMap((element) => {
      const { documentElement, scrollingElement, body } = element.ownerDocument;
      const isRoot = element === documentElement;
      const scroller = isRoot ? scrollingElement : element === scrollingElement ? null : element;
      if (!scroller?.clientHeight || scroller.scrollHeight < scroller.clientHeight + 8) return [];
      const { overflowY } = dom.styleOf(
        isRoot && body && dom.styleOf(element).overflowY === "visible" ? body : element,
      );
      const moves = /auto|scroll/.test(overflowY) || (isRoot && overflowY === "visible");
      return moves && !element.matches("textarea,select") ? [scroller] : [];
    });
  }

  /** A tab that is not in front draws no frames. */
  const frame = () =>
    new Promise((done) => {
      requestAnimationFrame(done);
      setTimeout(done, 200);
    });

  /** Goes on until the content changes or all is at an end. One that began part of the way down goes up first. */
  async function scrollOn(): Promise<Scrolled> {
    let [screens, hasChanged, metEnd] = [0, false, false];
    const observer = new MutationObserver(() => {
      hasChanged = true;
    });
    for (const root of new Set(dom.found.elements.map((element) => element.getRootNode())))
      observer.observe(root, { subtree: true, childList: true, characterData: true });
    const moving = scrollers();
    for (const scroller of moving) {
      const place = places.get(scroller) ?? { began: scroller.scrollTop, way: -1, reached: null };
      places.set(scroller, place);
      if (place.way < 0 && !move(scroller, -1)) place.way = 1;
      // Looking for the words may have scrolled it back.
      if (place.way > 0 && place.reached !== null) scroller.scrollTo({ top: place.reached, behavior: "instant" });
    }
    while (!hasChanged) {
      const stride = 0.9 * 2 ** Math.max(0, screens - plainScreens);
      const moved = moving.filter((each) => move(each, (places.get(each)?.way ?? 1) * stride * each.clientHeight));
      if (moved.length === 0) break;
      screens++;
      metEnd = moved.every((each) => each.scrollTop < 1 || each.scrollTop + each.clientHeight > each.scrollHeight - 2);
      await frame();
      await frame();
    }
    observer.disconnect();
    for (const [scroller, place] of places) if (place.way > 0) place.reached = scroller.scrollTop;
    const isRising = moving.some((each) => places.get(each)?.way === -1);
    return { screens: screens || Number(isRising), hasChanged, metEnd: metEnd || !hasChanged };
  }

  function move(scroller: Element, top: number): boolean {
    const before = scroller.scrollTop;
    scroller.scrollBy({ top, behavior: "instant" });
    return Math.abs(scroller.scrollTop - before) >= 0.5;
  }

  /** With `goesBack`, all is as it was before `scrollOn`. */
  function endScrolling(goesBack: boolean): void {
    if (goesBack) for (const [scroller, { began }] of places) scroller.scrollTo({ top: began, behavior: "instant" });
    places.clear();
  }

  return { scrollOn, endScrolling, nextFrame: frame };
}
