import type { Box, ClickReach, Mark } from "../survey";
import type { Dom } from "./dom";
import type { Names } from "./names";
import type { Eyes } from "./sight";

/** What must be known or done inside the page to use a thing. Clicks and keys come from outside, as a person's do. */
export function handsKit(dom: Dom, names: Names, eyes: Eyes) {
  const inputAt = (part: number) => dom.found.elements[part] as HTMLInputElement;

  function reach(mark: Mark): ClickReach {
    const element = inputAt(mark.part);
    if (!element?.isConnected) return { is: "hidden" };
    // A styled tick box is often hidden, and its label takes the click.
    const surfaces = [element, ...(element.matches("[type=checkbox],[type=radio]") ? (element.labels ?? []) : [])];
    const tries = surfaces.flatMap((surface) => {
      if (!dom.drawn(surface).checkVisibility({ visibilityProperty: true })) return [];
      const measure = () => (surface === element ? dom.boxesOf(mark)[0] : undefined) ?? dom.boxOf(surface);
      const found = eyes.search(
        surface,
        measure,
        () => aim(surface, measure()),
        ({ is }) => is === "ready",
      );
      return found.slice(-1)[0]?.is === "ready" ? found.slice(-1) : found;
    });
    const ready = tries.find(({ is }) => is === "ready");
    const isOff = dom.lineage(element).some((each) => each.ariaDisabled === "true") || element.matches(":disabled");
    if (isOff && tries.length > 0) return { is: "disabled" };
    // An earlier surface may have been scrolled away by a later one.
    if (ready && surfaces.length > 1) {
      for (const surface of surfaces) {
        const again = aim(surface, dom.boxOf(surface));
        if (again.is === "ready") return again;
      }
    }
    return ready ?? tries.find(({ is }) => is !== "hidden") ?? { is: "hidden" };
  }

  function aim(surface: Element, box: Box): ClickReach {
    if (box.width < 2 || box.height < 2) return { is: "hidden" };
    let miss: ClickReach = { is: "hidden" };
    for (const [across, down] of [
      [0.5, 0.5],
      [0.1, 0.5],
      [0.9, 0.25],
      [0.1, 0.9],
    ] as const) {
      const [x, y] = [box.x + box.width * across, box.y + Math.min(box.height, innerHeight) * down];
      const [top] = dom.stackAt(x, y);
      if (!top) continue;
      const line = dom.lineage(top);
      const within = line.slice(0, Math.max(0, line.indexOf(surface)));
      const isOwnLabel = line.some((each) => (each as HTMLLabelElement).control === surface);
      if ((line.includes(surface) || isOwnLabel) && !within.some((each) => each.matches("a[href],button")))
        return { is: "ready", x, y };
      if (!dom.lineage(surface).includes(top))
        miss = { is: "covered", cover: names.wordsIn(document.querySelector(":modal") ?? top) };
      else if (dom.styleOf(surface).pointerEvents === "none") miss = { is: "disabled" };
    }
    return miss;
  }

  function announce(element: Element): void {
    for (const name of ["input", "change"]) element.dispatchEvent(new Event(name, { bubbles: true, composed: true }));
  }

  /** Gets a box ready for keys that replace what it holds. A box with a picker takes no keys, so it is set here. */
  function startTyping(part: number, text: string): "keys" | "done" | "refused" | "locked" {
    const box = inputAt(part);
    if (box.readOnly) return "locked";
    box.focus({ preventScroll: true });
    if (/^(date|time|datetime-local|month|week|color|range)$/.test(box.type)) {
      box.value = text.trim();
      if (box.value !== text.trim().toLowerCase() && box.value !== text.trim()) return "refused";
      announce(box);
      return "done";
    }
    if (box.matches("input,textarea")) box.select();
    else box.ownerDocument.getSelection()?.selectAllChildren(box);
    return "keys";
  }

  function optionsOf(part: number): { label: string; isOff: boolean }[] {
    const { options } = dom.found.elements[part] as HTMLSelectElement;
    return [...options].map((option) => ({ label: option.label, isOff: option.matches(":disabled,[hidden]") }));
  }

  function pick(part: number, index: number): void {
    const list = dom.found.elements[part] as HTMLSelectElement;
    list.focus({ preventScroll: true });
    const option = list.options[index];
    if (option) option.selected = true;
    announce(list);
  }

  /** Null once it has left the page. */
  function isTicked(part: number): boolean | null {
    const box = dom.found.elements[part] as HTMLInputElement | undefined;
    if (!box?.isConnected) return null;
    return box.localName === "input" ? box.checked : box.ariaChecked === "true";
  }

  /** The words of the tip that the browser itself shows at this point of the screen. */
  function tipAt(x: number, y: number): string {
    const [top] = dom.stackAt(x, y);
    const ownTip = (each: Element) => each.getAttribute("title") ?? each.querySelector(":scope > title")?.textContent;
    return (top ? dom.lineage(top) : []).map(ownTip).find((tip) => typeof tip === "string") ?? "";
  }

  /** Whether the browser itself drags what is here, and not a script that follows the pointer. */
  function isDraggableAt(x: number, y: number): boolean {
    const [top] = dom.stackAt(x, y);
    return top !== undefined && dom.lineage(top).some((each) => each.getAttribute("draggable") === "true");
  }

  return { tipAt, isDraggableAt, reach, startTyping, optionsOf, pick, isTicked };
}
