import type { Box, Mark } from "../survey";
import type { Dom } from "./dom";

export type ScreenPoint = { x: number; y: number };

/** Tells where to look for a colour. What is there is read from a screenshot, since styles do not say what is painted. */
export function paintKit(dom: Dom) {
  const undo: (() => void)[] = [];

  function isPainted(element: Element): boolean {
    const style = dom.styleOf(element);
    return dom.alphaOf(style.backgroundColor) > 0 || style.backgroundImage !== "none";
  }

  /** The page itself, or a box that takes its place: as wide as the screen, and more than a bar. */
  function isGround(element: Element): boolean {
    const { width, height } = dom.boxOf(element);
    if (element === document.documentElement) return true;
    // The paint of the body fills the screen, unless the root has its own.
    if (element === document.body) return !isPainted(document.documentElement) || width >= innerWidth * 0.9;
    return width >= document.documentElement.clientWidth - 20 && height >= innerHeight * 0.4;
  }

  /** A grid over the screen. `bare` leaves out the words, pictures, cards and bars that lie on the page. */
  function groundPoints(): { all: ScreenPoint[]; bare: ScreenPoint[] } {
    const shown = dom.found.elements.filter((each) =>
      each.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    );
    const isCard = (element: Element) =>
      !isGround(element) && (isPainted(element) || element.matches("img,svg,canvas,video,iframe"));
    const taken = [
      ...shown.filter(isCard).map(dom.boxOf),
      ...dom.found.nodes.flatMap((node) => dom.linesOf(node)),
    ].filter(({ y, height }) => y < innerHeight && y + height > 0);
    const [across, down] = [64, 24];
    const all = Array.from({ length: across * down }, (_, at) => ({
      x: (((at % across) + 0.5) * document.documentElement.clientWidth) / across,
      y: ((Math.floor(at / across) + 0.5) * innerHeight) / down,
    }));
    const isIn = ({ x, y }: ScreenPoint, box: Box) =>
      x > box.x - 2 && x < box.x + box.width + 2 && y > box.y - 2 && y < box.y + box.height + 2;
    return { all, bare: all.filter((point) => !taken.some((box) => isIn(point, box))) };
  }

  /** Where to scroll to, so as to see a fair part of a long page. The last is where it stands now. */
  function viewsOfPage(): number[] {
    const length = (document.scrollingElement?.scrollHeight ?? 0) - innerHeight;
    const more = Math.min(3, Math.round(length / innerHeight));
    return more <= 0 ? [scrollY] : [...Array.from({ length: more + 1 }, (_, at) => (at * length) / more), scrollY];
  }

  const scrollPageTo = (top: number) => scrollTo({ top, behavior: "instant" });

  /** Whether words lie on a button, card or bar, and not straight on the page. */
  function hasOwnGround({ part }: Mark): boolean {
    const element = dom.found.elements[part];
    const line = element ? dom.lineage(element) : [];
    const isCoated = (each: Element) =>
      isPainted(each) ||
      ["::before", "::after"].some((pseudo) => {
        const { content, position } = dom.styleOf(each, pseudo);
        return content !== "none" && position === "absolute";
      });
    const painted = line.find(isCoated);
    return painted !== undefined && !isGround(painted);
  }

  /** Thin letters are blended with what is behind them. Thick ones show their true paint, and none show what is behind. */
  function redrawLetters({ part, spans }: Mark, way: "thick" | "none"): void {
    const node = dom.found.nodes[spans[0]?.piece ?? -1] ?? dom.found.elements[part];
    const element = node && (dom.isElement(node) ? node : (node.parentElement ?? dom.found.elements[part]));
    const view = element?.ownerDocument.defaultView;
    if (!element || !view) return;
    const { webkitTextFillColor, fill } = dom.styleOf(element);
    const sheet = new view.CSSStyleSheet();
    const width = way === "thick" ? "max(4px, 0.3em)" : "0";
    sheet.replaceSync(`*:not(#a#b#c) { -webkit-text-stroke: ${width} ${webkitTextFillColor} !important;
      -webkit-text-fill-color: transparent !important; text-shadow: none !important }
      text:not(#a#b#c) { stroke: ${fill} !important; stroke-width: ${width} !important; fill-opacity: 0 !important }`);
    const page = view.document;
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
    undo.push(() => {
      page.adoptedStyleSheets = page.adoptedStyleSheets.filter((each) => each !== sheet);
      endTransitions(page);
    });
    endTransitions(page);
  }

  function endTransitions(page: Document): void {
    for (const each of page.getAnimations()) if ("transitionProperty" in each) each.finish();
  }

  function restoreLetters(): void {
    for (const step of undo.splice(0)) step();
  }

  return { groundPoints, viewsOfPage, scrollPageTo, hasOwnGround, redrawLetters, restoreLetters };
}
