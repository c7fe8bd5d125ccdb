import type { Box, Mark } from "../survey";
import type { Lettering } from "./lettering";

export type Dom = ReturnType<typeof domKit>;

/** The tree as it is drawn, across shadow roots and frames. Each frame has its own classes, so `instanceof` is no use. */
export function domKit() {
  /** What the ids of the latest survey stand for. */
  const found = { elements: [] as Element[], nodes: [] as Node[], onCanvas: new Map<number, Box>() };
  const closedRoots = new WeakMap<Element, ShadowRoot>();
  const shadowOf = (element: Element) => element.shadowRoot ?? closedRoots.get(element);
  const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
  const styleOf = (element: Element, pseudo?: string) => getComputedStyle(element, pseudo);
  const frameOf = (node: Node) => node.ownerDocument?.defaultView?.frameElement ?? null;

  function childrenOf(element: Element): Node[] {
    const inner =
      element.matches("iframe,frame,object") && (element as HTMLIFrameElement).contentDocument?.documentElement;
    if (inner) return [inner];
    const slotted = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
    return slotted.length > 0 ? slotted : [...(shadowOf(element) ?? element).childNodes];
  }

  /** The element itself first, then each one around it. */
  function lineage(element: Element): Element[] {
    const host = (element.parentNode as ShadowRoot | null)?.host;
    const parent = element.assignedSlot ?? element.parentElement ?? (host?.nodeType ? host : frameOf(element));
    return parent ? [element, ...lineage(parent)] : [element];
  }

  function onScreen({ x, y, width, height }: Box, node: Node): Box {
    const frame = frameOf(node);
    if (!frame) return { x, y, width, height };
    const outer = boxOf(frame);
    return { x: x + outer.x + frame.clientLeft, y: y + outer.y + frame.clientTop, width, height };
  }

  function boxOf(element: Element): Box {
    return onScreen(element.getBoundingClientRect(), element);
  }

  /** One box for each line that the words are on. */
  function linesOf(node: Node, from = 0, to = Number.POSITIVE_INFINITY): Box[] {
    if (isElement(node)) return [boxOf(node)];
    const range = new Range();
    const length = node.nodeValue?.length ?? 0;
    range.setStart(node, Math.min(from, length));
    range.setEnd(node, Math.min(to, length));
    return [...range.getClientRects()].filter(({ width }) => width > 0.5).map((box) => onScreen(box, node));
  }

  function boxesOf({ part, spans }: Mark): Box[] {
    if (spans.length === 0) return found.elements.slice(part, part + 1).map(boxOf);
    return spans.flatMap(({ piece, from, to }) =>
      found.nodes.slice(piece, piece + 1).flatMap((node) => {
        const box = found.onCanvas.get(piece);
        return box ? [fromCanvas(node as HTMLCanvasElement, box)] : linesOf(node, from, to);
      }),
    );
  }

  function fromCanvas(canvas: HTMLCanvasElement, { x, y, width, height }: Box): Box {
    const outer = boxOf(canvas);
    const [across, down] = [outer.width / canvas.width, outer.height / canvas.height];
    return { x: outer.x + x * across, y: outer.y + y * down, width: width * across, height: height * down };
  }

  /** See `installLettering`. */
  function letteringOf(target: EventTarget): { words: Lettering[]; isUnread?: boolean } {
    let answer = '{"words":[]}';
    const hear = (event: Event) => {
      answer = (event as CustomEvent).detail;
    };
    target.addEventListener("wheelhouse-lettering", hear);
    target.dispatchEvent(new Event("wheelhouse-ask-lettering"));
    target.removeEventListener("wheelhouse-lettering", hear);
    return JSON.parse(answer);
  }

  function around(boxes: Box[]): Box {
    if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
    const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
    const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
    return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
  }

  /** The nearest element that has a box, which one with `display: contents` has not. */
  function drawn(element: Element): Element {
    if (styleOf(element).display !== "contents") return element;
    return lineage(element).find((each) => styleOf(each).display !== "contents") ?? element;
  }

  function alphaOf(colour: string): number {
    return Number(/(?:^rgba\(.*,|\/)\s*([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
  }

  /** What a click at this point of the screen would meet, the top one first. */
  function stackAt(x: number, y: number, root: Document | ShadowRoot = document): Element[] {
    const origin = onScreen({ x: 0, y: 0, width: 0, height: 0 }, (root as Document).documentElement ?? root);
    const stack = root.elementsFromPoint(x - origin.x, y - origin.y).filter((each) => each.getRootNode() === root);
    return stack.flatMap((element) => {
      const inner = shadowOf(element) ?? (element as HTMLIFrameElement).contentDocument;
      return inner ? [...stackAt(x, y, inner), element] : [element];
    });
  }

  /** Adds a style to the page without touching its tree. Calling what it returns takes the style away. */
  function addStyle(css: string): () => void {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
    };
  }

  return {
    found,
    closedRoots,
    fromCanvas,
    letteringOf,
    isElement,
    styleOf,
    childrenOf,
    lineage,
    boxOf,
    linesOf,
    boxesOf,
    around,
    drawn,
    alphaOf,
    stackAt,
    addStyle,
  };
}
