import type { Box, PageElement, PageSurvey, Piece } from "../survey";
import type { Dom } from "./dom";
import type { Names } from "./names";

export function surveyKit(dom: Dom, names: Names) {
  /** `block` is the id of the nearest part that is not inline. */
  type Around = { id: number; block: number; opacity: number; isShut: boolean; cursor: string };

  function survey(): PageSurvey {
    const parts: PageElement[] = [];
    const pieces: Piece[] = [];
    let last: { line: Box; block: number; isApart: boolean } | null = null;
    let hasBreak = false;
    let mayWrap = false;
    /** Readings that are printed over Japanese words. They come last, so as not to split those words. */
    const rubies: (() => void)[] = [];
    Object.assign(dom.found, { elements: [], nodes: [], onCanvas: new Map() });

    function addPiece(node: Node, text: string, { id, block }: Around, isHidden: boolean, drawn?: Box): void {
      if (drawn) dom.found.onCanvas.set(dom.found.nodes.length, drawn);
      const lines = drawn ? [dom.fromCanvas(node as HTMLCanvasElement, drawn)] : dom.linesOf(node);
      const [first, line] = [lines[0], lines.at(-1)];
      const hidden = isHidden || !first || first.height < 5;
      const isApart = dom.isElement(node) && !drawn;
      let gap: Piece["gap"] = " ";
      if (first && line && !hidden) {
        const isLevel =
          last && first.y < last.line.y + last.line.height * 0.7 && last.line.y < first.y + first.height * 0.7;
        // On either side, since some scripts run from right to left.
        const space = last && Math.max(first.x - last.line.x - last.line.width, last.line.x - first.x - first.width);
        const touches = space !== null && Math.abs(space) < 2 && !isApart && !last?.isApart;
        if (!isLevel && last?.block !== block) gap = "\n";
        else if ((isLevel ? touches : mayWrap) && !hasBreak) gap = "";
        [last, hasBreak, mayWrap] = [{ line, block, isApart }, false, /[\u00AD\u200B]$/.test(text)];
      }
      pieces.push({
        id: dom.found.nodes.push(node) - 1,
        part: id,
        after: parts.length - 1,
        text,
        gap,
        hidden,
        box: dom.around(lines),
      });
    }

    function visit(element: Element, outer: Around): void {
      if (element.matches("head,script,style,template,noscript,title,desc,datalist")) return;
      const style = dom.styleOf(element);
      const id = dom.found.elements.push(element) - 1;
      const box = dom.boxOf(element);
      const isSpeck = style.overflow !== "visible" && style.position !== "static" && box.width <= 1 && box.height <= 1;
      const isBlurred = Number(/blur\(([\d.]+)/.exec(style.filter)?.[1] ?? 0) >= 3;
      const here: Around = {
        id,
        block: /^(inline|contents|ruby$)/.test(style.display) ? outer.block : id,
        opacity: outer.opacity * Number(style.opacity || 1),
        isShut: outer.isShut || isSpeck || isBlurred || style.display === "none",
        cursor: style.cursor,
      };
      const hidden = here.isShut || here.opacity < 0.1 || style.visibility !== "visible";
      const part = describe(element, style, outer, { id, box, hidden });
      parts.push(part);
      if (element.matches("input,select,textarea")) {
        const value = names.valueIn(element);
        if (value.trim()) addPiece(element, value, here, hidden || !hasInk(element, style, true));
      } else if (element.localName === "canvas") {
        const { width, height } = element as HTMLCanvasElement;
        const isOnIt = (at: Box) => at.x < width && at.y < height && at.x + at.width > 0 && at.y + at.height > 0;
        const { words, isUnread } = dom.letteringOf(element);
        if (isUnread) part.detail = "unread";
        for (const { text, box } of words) addPiece(element, text, here, hidden || !isOnIt(box), box);
      } else if (element.localName === "wbr") {
        mayWrap = true;
      } else if (element.localName === "rt") {
        for (const child of dom.childrenOf(element))
          rubies.push(() => addPiece(child, child.textContent ?? "", here, hidden));
      } else if (!element.matches("video,audio")) {
        if (!hidden) addStyled(element, "::before", here);
        visitChildren(element, style, here, hidden);
        if (!hidden) addStyled(element, "::after", here);
      }
      part.end = parts.length;
    }

    function visitChildren(element: Element, style: CSSStyleDeclaration, here: Around, hidden: boolean): void {
      const isClosed = element.matches("details:not([open])") || style.contentVisibility === "hidden";
      for (const child of dom.childrenOf(element)) {
        const isShut = isClosed && (child as Element).localName !== "summary";
        if (dom.isElement(child)) visit(child, isShut ? { ...here, isShut } : here);
        else if (child.nodeType !== Node.TEXT_NODE) continue;
        else if (child.nodeValue?.trim())
          addPiece(child, child.nodeValue, here, hidden || isShut || !hasInk(element, style, false));
        else if (child.nodeValue && !hidden && dom.linesOf(child).length > 0) hasBreak = true;
      }
    }

    function addStyled(element: Element, pseudo: string, here: Around): void {
      const style = dom.styleOf(element, pseudo);
      const text = /^"([^"]*[\p{L}\p{N}\p{Sc}\p{Emoji_Presentation}][^"]*)"$/u.exec(style.content)?.[1];
      if (!text) return;
      const isFaded = style.display === "none" || style.visibility !== "visible" || Number(style.opacity) < 0.1;
      addPiece(element, text, here, isFaded || !hasInk(element, style, true));
    }

    const top = document.documentElement;
    if (top) visit(top, { id: -1, block: 0, opacity: 1, isShut: false, cursor: "" });
    for (const add of rubies) add();
    const hasErrorOverlay = dom.found.elements.some((element) =>
      element.matches(
        "vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog],#__next_error__,[data-testid=stException]",
      ),
    );
    return {
      parts,
      pieces,
      hasErrorOverlay,
      status: status(),
      focused: dom.found.elements.findLastIndex((each) => each.matches(":focus")),
    };
  }

  /** Words with no box of their own cannot be looked for among the pixels, so their colour is judged here. */
  function hasInk(element: Element, style: CSSStyleDeclaration, isBoxless: boolean): boolean {
    if (Number.parseFloat(style.fontSize) < 5) return false;
    if (isBoxless && (blendsIn(element, style) || Number.parseFloat(style.textIndent) < -99)) return false;
    if (dom.alphaOf(style.webkitTextFillColor) >= 0.1 || Number.parseFloat(style.webkitTextStrokeWidth) > 0)
      return true;
    return dom.lineage(element).some((each) => dom.styleOf(each).backgroundClip === "text");
  }

  function blendsIn(element: Element, style: CSSStyleDeclaration): boolean {
    const behind = [style, ...dom.lineage(element).map((each) => dom.styleOf(each))].find(
      ({ backgroundColor, backgroundImage }) => dom.alphaOf(backgroundColor) > 0.9 || backgroundImage !== "none",
    );
    if (behind && behind.backgroundImage !== "none") return false;
    const [ink, paper] = [style.color, behind?.backgroundColor ?? "rgb(255, 255, 255)"];
    const channels = (colour: string) => (colour.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
    if (!ink.startsWith("rgb") || !paper.startsWith("rgb")) return ink === paper;
    return channels(ink).every((value, index) => Math.abs(value - (channels(paper)[index] ?? 0)) <= 24);
  }

  function describe(
    element: Element,
    style: CSSStyleDeclaration,
    outer: Around,
    facts: Pick<PageElement, "id" | "box" | "hidden">,
  ): PageElement {
    const sort = names.sortOf(element, style.cursor === "pointer" && outer.cursor !== "pointer");
    const tag = element.localName;
    const isBold = Number(style.fontWeight) >= 600 && !sort.use;
    const hints = ["id", "class", "name", "data-testid", "data-slot"].map((name) => element.getAttribute(name) ?? "");
    const isBoxed = dom.alphaOf(style.backgroundColor) > 0 || Number.parseFloat(style.borderLeftWidth) > 0;
    if (sort.kind === "link" && isBoxed) hints.push("button");
    const isBroken =
      tag === "img" && (element as HTMLImageElement).complete && !(element as HTMLImageElement).naturalWidth;
    return {
      ...facts,
      ...sort,
      hidden: facts.hidden || isBroken,
      parent: outer.id,
      end: facts.id + 1,
      tag,
      role: element.getAttribute("role") ?? "",
      names: names.namesOf(element, sort),
      hints: hints.join(" ").split(/\s+/).filter(Boolean),
      level: sort.kind === "heading" ? Number(element.ariaLevel ?? tag.charAt(1)) || 2 : isBold ? 7 : 0,
      detail:
        tag === "input"
          ? (element as HTMLInputElement).type
          : element.matches("a[href]")
            ? String((element as HTMLAnchorElement).href)
            : "",
    };
  }

  function status(): number {
    return (
      (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.responseStatus ?? 0
    );
  }

  function enterRootOf(node: Node): void {
    const root = node.getRootNode() as ShadowRoot;
    if (root.mode === "closed") dom.closedRoots.set(root.host, root);
  }

  const letteringOffPage = () => dom.letteringOf(window).words.map(({ text }) => text);

  return { survey, status, enterRootOf, letteringOffPage };
}
