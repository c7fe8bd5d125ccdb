import type { Dom } from "./dom";

/** `metEnd` when the last move brought all that scrolls to an end, where a list may grow. */
export type Scrolled = { screens: number; hasChanged: boolean; metEnd: boolean };

/** Goes through a page and its lists as a person would, since some hold their items only once they are scrolled to. */
export function scrollingKit(dom: Dom) {
  const axes = [
    { side: "top", at: "scrollTop", length: "scrollHeight", view: "clientHeight", overflow: "overflowY" },
    { side: "left", at: "scrollLeft", length: "scrollWidth", view: "clientWidth", overflow: "overflowX" },
  ] as const;
  /** One way in which one thing scrolls. */
  type Track = { scroller: Element; axis: (typeof axes)[number]; began: number; way: -1 | 1; reached: number | null };
  let tracks: Track[] = [];
  /** A page that has not changed in so many screens is crossed in longer strides. */
  const plainScreens = 12;

  function tracksOf(element: Element): Track[] {
    const { documentElement, scrollingElement, body } = element.ownerDocument;
    const isRoot = element === documentElement;
    const scroller = isRoot ? scrollingElement : element === scrollingElement ? null : element;
    return axes.flatMap((axis) => {
      if (!scroller?.[axis.view] || scroller[axis.length] < scroller[axis.view] + 8) return [];
      const overflow = dom.styleOf(isRoot && body && dom.styleOf(element).overflowY === "visible" ? body : element)[
        axis.overflow
      ];
      const moves = /auto|scroll/.test(overflow) || (isRoot && overflow === "visible");
      if (!moves || element.matches("textarea,select")) return [];
      const known = tracks.find((each) => each.scroller === scroller && each.axis === axis);
      return known ?? { scroller, axis, began: scroller[axis.at], way: -1, reached: null };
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
    const moving = dom.found.elements.flatMap(tracksOf);
    tracks = [...new Set([...tracks, ...moving])];
    for (const track of moving) {
      if (track.way < 0 && !move(track, -1)) track.way = 1;
      // Looking for the words may have scrolled it back.
      if (track.way > 0 && track.reached !== null) moveTo(track, track.reached);
    }
    while (!hasChanged) {
      const stride = 0.9 * 2 ** Math.max(0, screens - plainScreens);
      const moved = moving.filter((track) => move(track, track.way * stride * track.scroller[track.axis.view]));
      if (moved.length === 0) break;
      screens++;
      metEnd = moved.every((track) => isAtStart(track) || isAtEnd(track));
      await frame();
      await frame();
    }
    observer.disconnect();
    for (const track of tracks) if (track.way > 0) track.reached = track.scroller[track.axis.at];
    const isRising = moving.some((track) => track.way === -1);
    return { screens: screens || Number(isRising), hasChanged, metEnd: metEnd || !hasChanged };
  }

  const isAtStart = ({ scroller, axis }: Track) => Math.abs(scroller[axis.at]) < 1;
  const isAtEnd = ({ scroller, axis }: Track) =>
    Math.abs(scroller[axis.at]) + scroller[axis.view] > scroller[axis.length] - 2;
  const moveTo = ({ scroller, axis }: Track, at: number) => scroller.scrollTo({ [axis.side]: at, behavior: "instant" });

  function move({ scroller, axis }: Track, by: number): boolean {
    const before = scroller[axis.at];
    scroller.scrollBy({ [axis.side]: by, behavior: "instant" });
    return Math.abs(scroller[axis.at] - before) >= 0.5;
  }

  /** With `goesBack`, all is as it was before `scrollOn`. */
  function endScrolling(goesBack: boolean): void {
    if (goesBack) for (const track of tracks) moveTo(track, track.began);
    tracks = [];
  }

  return { scrollOn, endScrolling, nextFrame: frame };
}
