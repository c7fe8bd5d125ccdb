import type { PictureSort } from "../../verbs/facts/check-picture";
import type { ControlState } from "../../verbs/facts/check-state";
import type { Box, Mark } from "../survey";
import type { Dom } from "./dom";

/** What is so of things that a survey has found, beyond their words. */
export function factsKit(dom: Dom) {
  const elementsOf = (parts: number[]) => parts.flatMap((part) => dom.found.elements[part] ?? []);

  /** Null for a thing that cannot be in that state at all. */
  function isInState(part: number, state: ControlState): boolean | null {
    const element = dom.found.elements[part] as HTMLInputElement;
    const isTicked = element.matches(":checked,[aria-checked=true]");
    if (state === "ticked") return element.matches("[type=checkbox],[type=radio],[aria-checked]") ? isTicked : null;
    if (state === "disabled")
      return element.matches(":disabled") || dom.lineage(element).some((each) => each.ariaDisabled === "true");
    if (state === "chosen") {
      const told =
        "[aria-selected=true],[aria-pressed=true],[aria-current]:not([aria-current=false]),.active,.selected";
      return isTicked || element.matches(told) || element.parentElement?.matches(`:is(li,td):is(${told})`) === true;
    }
    if (!element.matches("input,select,textarea,[contenteditable],[role=textbox],[role=combobox]")) return null;
    if (state === "empty") return (element.value ?? element.textContent).trim() === "";
    // The browser's own warning shows outside the page, and only for a form that leaves the checking to it.
    return element.ariaInvalid === "true" || (element.matches(":user-invalid") && !element.form?.noValidate);
  }

  /** For each pair, whether a person reads the first before the second. */
  function ordersOf(ones: Mark[], others: Mark[]): boolean[] {
    return ones.flatMap((one) => others.map((other) => isReadBefore(one, other)));
  }

  /** Cards that stand side by side are read in turn, wherever the words lie in them. */
  function isReadBefore(one: Mark, other: Mark): boolean {
    const [line = [], otherLine = []] = elementsOf([one.part, other.part]).map(dom.lineage);
    const holder = line.find((each) => otherLine.includes(each)) ?? document.documentElement;
    const style = dom.styleOf(holder);
    const [card, otherCard] = [line, otherLine]
      .map((each) => each[each.indexOf(holder) - 1])
      .map((each) => each && dom.boxOf(each));
    const isLevel = (a: Box, b: Box) => a.y < b.y + b.height * 0.7 && b.y < a.y + a.height * 0.7;
    const isApart = (a: Box, b: Box) => a.x + a.width <= b.x + 1 || b.x + b.width <= a.x + 1;
    const isAcross = (a: Box, b: Box) => (style.direction === "rtl" ? a.x + a.width > b.x + b.width : a.x < b.x);
    const runsDown = style.columnCount !== "auto" || style.columnWidth !== "auto" || /^column/.test(style.gridAutoFlow);
    if (card?.width && otherCard?.width && isApart(card, otherCard) && (runsDown || isLevel(card, otherCard)))
      return isAcross(card, otherCard);
    const [[a], [b]] = [dom.boxesOf(one), dom.boxesOf(other)];
    return a !== undefined && b !== undefined && (isLevel(a, b) ? isAcross(a, b) : a.y < b.y);
  }

  function picturesAmong(parts: number[], sort: PictureSort): number[] {
    const isCalledChart = (each: Element) =>
      /chart|(?<![a-z])(graph|plot)(?![a-z])/i.test(
        ["id", "class", "alt", "aria-label"].map((name) => each.getAttribute(name)).join(),
      );
    const isOfSort = (each: Element): boolean => {
      if (sort === "video") return each.matches("video");
      if (sort === "picture")
        return each.matches("img,svg,canvas") || dom.styleOf(each).backgroundImage.includes("url(");
      // A drawing with no labels is more likely an ornament, and bars may be plain boxes.
      if (each.matches("canvas,svg:has(text)")) return true;
      const bars = each.querySelectorAll("[style*='height'],[style*='width']");
      return each.matches("svg,img")
        ? dom.lineage(each).slice(0, 3).some(isCalledChart)
        : isCalledChart(each) && bars.length > 1;
    };
    return parts.filter((part) => elementsOf([part]).some(isOfSort));
  }

  function hasLoaded(part: number): boolean {
    const [element] = elementsOf([part]) as (HTMLImageElement & HTMLVideoElement)[];
    if (element?.localName === "img") return element.naturalWidth > 1;
    return (
      element !== undefined && (element.readyState > 0 || (element.preload === "none" && element.networkState === 1))
    );
  }

  /** A number that changes when the pictures among these parts do: their files, shapes, pixels or sizes of bars. */
  function drawnIn(parts: number[]): number {
    const drawnBy = (each: Element): string => {
      if (each.matches("img,video")) return (each as HTMLImageElement).currentSrc;
      if (each.matches("svg *"))
        return (
          ["d", "points", "width", "height", "cx", "cy", "x2", "y2"]
            .map((name) => each.getAttribute(name) ?? "")
            .join(" ")
            // The same shape, drawn twice, may differ in its last decimals.
            .replace(/\d*\.\d+/g, (figure) => `${Math.round(Number(figure))}`)
            .trim()
        );
      if (!each.matches("canvas"))
        return `${(each as HTMLElement).style?.width ?? ""}${(each as HTMLElement).style?.height ?? ""}`;
      try {
        return (each as HTMLCanvasElement).toDataURL();
      } catch {
        // It holds a picture from another site.
        return "";
      }
    };
    const drawn = elementsOf(parts).map(drawnBy).filter(Boolean).join();
    let sum = 0;
    for (let at = 0; at < drawn.length; at++) sum = (Math.imul(sum, 31) + drawn.charCodeAt(at)) | 0;
    return sum;
  }

  return { isInState, ordersOf, picturesAmong, hasLoaded, drawnIn };
}
