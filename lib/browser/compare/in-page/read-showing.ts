import type { PageHelpers } from "../../measure/types";
import type { Showing, ShownThing } from "../types";
import type { Describer } from "./describe";
import type { PageMemory } from "./settle";

/** Runs in the page. All that shows, in the order of the page. Words are taken a block at a time. */
export function readShowing({ overlays, selectorOf }: PageHelpers, describer: Describer): Showing {
  const mostSights = 1500;
  const memory = globalThis as PageMemory;
  type Found = { element: Element; sight: ShownThing; hasOwnWords: boolean };
  type Around = { within: number[]; paper: number[] | null; block: Found | null; control: Found | null; floor: number };
  const [found, boxes, hidden] = [[] as Found[], [] as Showing["boxes"], [] as string[]];
  let look = 0;

  const listening = new Set<EventTarget | null>();
  const noteListener = ({ target }: Event): unknown => listening.add(target);
  addEventListener("wheelhouse-listens", noteListener, true);
  dispatchEvent(new Event("wheelhouse-who-listens"));
  removeEventListener("wheelhouse-listens", noteListener, true);

  const add = (element: Element, kind: ShownThing["kind"], { within, paper }: Around): Found => {
    const each = { element, sight: describer.sightOf(element, kind, within, paper), hasOwnWords: false };
    found.push(each);
    return each;
  };
  const write = (words: string, { block, control }: Around): void => {
    for (const owner of [block, control]) if (owner) owner.sight.text += words;
    if (block && !control && /[\p{L}\p{N}]/u.test(words)) block.hasOwnWords = true;
  };
  const isKept = ({ sight, hasOwnWords }: Found): boolean => sight.kind !== "words" || hasOwnWords;

  const read = (element: Element, outer: Around): void => {
    if (found.length > mostSights * 4 || element.matches(`script, style, noscript, template, ${overlays}`)) return;
    const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
    if (describer.isOutOfSight(element, style, box, outer.floor)) return void hidden.push(element.textContent ?? "");
    const isRestless = memory.restless?.has(element);
    if (!isRestless)
      for (const letter of describer.drawingOf(element, style, box)) look = (look * 31 + letter.charCodeAt(0)) | 0;

    const around = { ...outer, within: [boxes.length, ...outer.within], paper: describer.paperOf(style, outer.paper) };
    boxes.push(describer.boxOf(element));
    if (/hidden|clip/.test(style.overflowY) && !element.matches("html, body")) around.floor = box.bottom;
    else if (/auto|scroll/.test(style.overflowY) || style.position === "fixed") around.floor = Infinity;
    const [first, kind] = [found.length, describer.kindOf(element, style, box)];
    const own = kind && add(element, kind, around);
    if (kind === "field" || element.matches("img, svg, canvas, video, iframe, input")) {
      if (own && listening.has(element)) own.sight.isControl = true;
      return;
    }
    // A link round a whole card is known by its address, and its words are read as any others.
    const isCard = own && element.querySelector("h1, h2, h3, h4, h5, h6, p") !== null;
    if (own && kind !== "picture" && !isCard) around.control = own;
    else if (!outer.control && (isCard || !/^(inline|contents|ruby)/.test(style.display) || !outer.block))
      around.block = add(element, "words", around);

    const gap = style.display === "inline" && element.localName !== "br" ? "" : " ";
    write(gap, outer);
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes({ flatten: true }) : null;
    for (const node of assigned ?? (element.shadowRoot ?? element).childNodes) {
      if (node instanceof Element) read(node, around);
      else if (node instanceof Text && !(isRestless && /\d/.test(node.data))) write(node.data, around);
    }
    write(gap, outer);

    const isPressed = listening.has(element) || (style.cursor === "pointer" && describer.startsPointer(element));
    const inside = isPressed && !outer.control && !element.matches("label, body, a[href]") ? found.slice(first) : null;
    if (!inside || inside.length > 30 || inside.some(({ sight }) => sight.isControl || sight.kind === "link")) return;
    // A plain box that takes clicks is used through the first thing in it.
    const handle = inside.find(isKept) ?? (element.textContent?.trim() ? around.block : add(element, "button", around));
    if (handle) Object.assign(handle.sight, { isControl: true });
  };
  const white = [255, 255, 255];
  const paper = describer.paperOf(getComputedStyle(document.documentElement), white);
  if (document.body) read(document.body, { within: [], paper, block: null, control: null, floor: Infinity });

  const all = found.filter(isKept);
  const kept = all.slice(0, mostSights);
  memory.shown = kept.map(({ element }) => element);
  const plain = (text: string): string => text.replace(/\s+/g, " ").trim();
  return {
    sights: kept.map(({ element, sight }) => ({
      ...sight,
      text: plain(describer.nameOf(element, sight)).slice(0, 2000),
      selector: selectorOf(element),
    })),
    boxes,
    hidden: plain(hidden.join(" ")).slice(0, 50_000),
    look,
    styleRules: describer.countRules(),
    hasErrorScreen:
      document.querySelector("vite-error-overlay, #webpack-dev-server-client-overlay, #__next_error__") !== null,
    isCutShort: all.length > mostSights || found.length > mostSights * 4,
  };
}
