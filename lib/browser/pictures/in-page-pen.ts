import type { Dom } from "../steps/in-page/dom";
import type { Box, Mark } from "../steps/survey";

/** Draws over the page, in a layer of its own that moves nothing. */
export function penKit(dom: Dom) {
  const undo: (() => void)[] = [];

  /** Ends animations before anything is measured, as the screenshot would end them after. */
  function freeze(): void {
    for (const animation of document.getAnimations()) {
      const end = animation.effect?.getComputedTiming().endTime;
      if (typeof end !== "number" || animation.playbackRate === 0) continue;
      if (Number.isFinite(end)) animation.finish();
      else {
        animation.cancel();
        undo.push(() => animation.play());
      }
    }
  }

  function draw(outline: Box | null, colour: string, secrets: Mark[]): void {
    const host = document.createElement("wheelhouse-marks");
    host.style.cssText = "display: contents !important";
    const layer = document.createElement("div");
    const css = "all: initial; position: fixed; inset: 0; pointer-events: none";
    layer.style.cssText = css;
    layer.popover = "manual";
    const add = ({ x, y, width, height }: Box, look: string) => {
      const place = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
      layer.appendChild(document.createElement("div")).style.cssText =
        `position: fixed; box-sizing: border-box; ${place}; ${look}`;
    };
    for (const box of secrets.flatMap(dom.boxesOf)) {
      // The tail of a letter can reach past its line's box, and its shadow can lie anywhere.
      add(box, `background: #444; box-shadow: 0 0 0 ${Math.ceil(Math.min(box.height / 5, 24))}px #444`);
    }
    if (secrets.length > 0) undo.push(dom.addStyle("*:not(#a#b#c) { text-shadow: none !important }"));
    if (outline) {
      const [x, y] = [Math.max(0, outline.x - 7), Math.max(0, outline.y - 7)];
      const width = Math.min(innerWidth, outline.x + outline.width + 7) - x;
      const height = Math.min(innerHeight, outline.y + outline.height + 7) - y;
      add({ x, y, width, height }, `border: 3px solid ${colour}; border-radius: 7px; box-shadow: 0 0 0 2px #fff`);
    }
    host.attachShadow({ mode: "closed" }).append(layer);
    document.documentElement.append(host);
    // Only the top layer is above an open dialog.
    layer.showPopover();
    undo.push(() => host.remove(), dom.addStyle("*:not(#a#b#c) { caret-color: transparent !important }"));
  }

  function erase(): void {
    for (const step of undo.splice(0)) step();
  }

  return { freeze, draw, erase, outlineOf: (mark: Mark): Box => dom.around(dom.boxesOf(mark)) };
}
