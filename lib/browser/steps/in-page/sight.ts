import type { Box, Mark, Sight } from "../survey";
import type { Dom } from "./dom";
import type { Names } from "./names";

export type Eyes = ReturnType<typeof sightKit>;

/** Whether a thing is clipped, covered or out of reach, once a person has scrolled to it. */
export function sightKit(dom: Dom, names: Names) {
  /** As it stands first. Then in the middle, and near each edge, which gets it out from under a fixed bar. */
  const scrollings = [null, 0.5, 0.15, 0.85];

  /** Unlike scrollIntoView, this moves only what a person could move. */
  function scrollTo(element: Element, measure: () => Box, share: number): void {
    for (const each of dom.lineage(element)) {
      const { documentElement, defaultView, body } = each.ownerDocument;
      const isRoot = each === documentElement;
      const rootStyle = dom.styleOf(documentElement);
      const style = isRoot && rootStyle.overflow === "visible" && body ? dom.styleOf(body) : dom.styleOf(each);
      const moves = (overflow: string) => /auto|scroll/.test(overflow) || (isRoot && overflow === "visible");
      if (moves(style.overflowX) || moves(style.overflowY)) {
        const holder = isRoot ? defaultView?.frameElement : each;
        const view = holder ? dom.boxOf(holder) : { x: 0, y: 0, width: innerWidth, height: innerHeight };
        const box = measure();
        const fitsAcross = box.x >= view.x && box.x + box.width <= view.x + view.width;
        (isRoot ? defaultView : each)?.scrollBy({
          left: moves(style.overflowX) && !fitsAcross ? box.x + box.width / 2 - view.x - view.width / 2 : 0,
          top: moves(style.overflowY) ? box.y - view.y - Math.max(0, view.height - box.height) * share : 0,
          behavior: "instant",
        });
      }
    }
  }

  /** How much of what lies beneath it an element blots out, from 0 to 1. */
  function densityOf(element: Element): number {
    const style = dom.styleOf(element);
    const isPicture = element.matches("img,video") || style.backgroundImage.startsWith("url");
    const paint = Math.max(
      isPicture ? 1 : dom.alphaOf(style.backgroundColor),
      /blur/.test(style.backdropFilter) ? 0.6 : 0,
    );
    return dom.lineage(element).reduce((density, each) => density * Number(dom.styleOf(each).opacity), paint);
  }

  function lookAt(element: Element, x: number, y: number, isWhole: boolean): Omit<Sight, "boxes"> {
    const stack = dom.stackAt(x, y);
    const line = dom.lineage(element);
    // Hit tests miss words that spill out of their own box, and meet the box that they spill into.
    const ground = isWhole ? element : line.find((each) => !spills(each, x, y));
    const depth = stack.findIndex(
      (each) => each === element || each === ground || (isWhole && dom.lineage(each).includes(element)),
    );
    if (depth < 0) {
      // A pop-up takes the page behind it out of hit tests, and often stops it from scrolling.
      const modal = document.querySelector(":modal,[aria-modal=true],[role=dialog][data-state=open]");
      const isBehind = modal?.checkVisibility() && !line.includes(modal);
      return isBehind && modal ? { shows: "partly", cover: names.wordsIn(modal) } : { shows: "no", cover: null };
    }
    const covers = stack.slice(0, depth).filter((each) => !line.includes(each) && densityOf(each) > 0);
    const through = covers.reduce((light, each) => light * (1 - densityOf(each)), 1);
    if (through > 0.6 || !covers[0]) return { shows: "yes", cover: null };
    return { shows: through > 0.1 ? "partly" : "no", cover: names.wordsIn(covers[0]) };
  }

  function spills(element: Element, x: number, y: number): boolean {
    const box = dom.boxOf(element);
    const isOutside = x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height;
    return isOutside && element.localName !== "html" && dom.styleOf(element).overflow === "visible";
  }

  function look(mark: Mark): Sight {
    const targets = mark.spans.length > 0 ? mark.spans.map((span) => ({ ...mark, spans: [span] })) : [mark];
    const looks = targets.flatMap((target) => {
      const node = target.spans[0] ? dom.found.nodes[target.spans[0].piece] : dom.found.elements[mark.part];
      const element =
        node &&
        (dom.isElement(node)
          ? node
          : ((node as Text).assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host));
      if (!node || !element) return [{ shows: "no" as const, cover: null }];
      const isWhole = dom.isElement(node);
      return dom
        .boxesOf(target)
        .flatMap(({ x, y, width, height }) =>
          (isWhole ? [0.5] : [0.1, 0.5, 0.9]).map((along) =>
            width < 2 && isWhole
              ? { shows: "no" as const, cover: null }
              : lookAt(dom.drawn(element), x + width * along, y + Math.min(height, innerHeight) / 2, isWhole),
          ),
        );
    });
    const all = (shows: Sight["shows"]) => looks.every((each) => each.shows === shows);
    const cover = looks.find((each) => each.cover !== null)?.cover ?? null;
    return { shows: all("no") ? "no" : all("yes") ? "yes" : "partly", cover, boxes: dom.boxesOf(mark) };
  }

  /** Scrolls until `judge` is content, and gives each thing that it said. */
  function search<Answer>(
    element: Element,
    measure: () => Box,
    judge: () => Answer,
    isDone: (answer: Answer) => boolean,
  ): Answer[] {
    const answers: Answer[] = [];
    for (const share of scrollings) {
      if (share !== null) scrollTo(element, measure, share);
      const answer = judge();
      answers.push(answer);
      if (isDone(answer)) return answers;
    }
    scrollTo(element, measure, 0.5);
    return answers;
  }

  /** A cover that lets clicks through still hides things. */
  function withEveryLayer<Value>(use: () => Value): Value {
    const undo = dom.addStyle("*:not(#a#b#c) { pointer-events: auto !important }");
    try {
      return use();
    } finally {
      undo();
    }
  }

  function sight(mark: Mark): Sight {
    const element = dom.found.elements[mark.part];
    if (!element?.isConnected) return { shows: "no", cover: null, boxes: [] };
    const measure = () => dom.around(dom.boxesOf(mark));
    const isInView = ({ y, height }: Box) => height > innerHeight || (y >= 0 && y + height <= innerHeight);
    const sights = withEveryLayer(() =>
      search(
        element,
        measure,
        () => look(mark),
        ({ shows }) => shows === "yes" && isInView(measure()),
      ),
    );
    const best =
      sights.find(({ shows }) => shows === "yes") ?? sights.find(({ shows }) => shows === "partly") ?? sights[1];
    return { shows: best?.shows ?? "no", cover: best?.cover ?? null, boxes: dom.boxesOf(mark) };
  }

  /** Which of these show on the screen as it stands. */
  function inView(marks: Mark[]): boolean[] {
    return withEveryLayer(() => marks.map((mark) => look(mark).shows === "yes"));
  }

  /** A box's value, or words that a style adds, may be anywhere in its box. So only text is looked for among the pixels. */
  function inkBoxes({ part, spans }: Mark): Box[] {
    return spans.flatMap((span) =>
      dom.found.nodes[span.piece]?.nodeType === Node.TEXT_NODE || dom.found.onCanvas.has(span.piece)
        ? dom.boxesOf({ part, spans: [span] })
        : [],
    );
  }

  const boxesOfParts = (parts: number[]) => parts.flatMap((part) => dom.boxesOf({ part, spans: [] }));

  return { boxesOfParts, sight, inView, inkBoxes, search };
}
