import type { PageMemory } from "./settle";

/** `index` is a place in the last reading. `reach` says whether it is covered, `fill` whether it typed anything. */
export type Operation = { index: number; act: "reach" | "escape" | "fill" | "use"; typedWords: string };

/** Runs in the page. Events are sent from here, since a real pointer would leave things hovered, and take far longer. */
export function operate(_: unknown, { index, act, typedWords }: Operation): boolean {
  const element = (globalThis as PageMemory).shown?.[index];
  if (!element) return false;
  const loud = { bubbles: true, cancelable: true, composed: true };
  const press = (target: Element, key: string, keyCode: number): boolean =>
    ["keydown", "keypress", "keyup"]
      .map((type) => target.dispatchEvent(new KeyboardEvent(type, { ...loud, key, code: key, keyCode })))
      .every(Boolean);
  const click = (target: Element): void => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const at = { ...loud, clientX: x + width / 2, clientY: y + height / 2, pointerType: "mouse", view: window };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
      target.dispatchEvent(new PointerEvent(type, at));
  };
  const sampleFor = ({ type, name, id, placeholder, min, max, value }: HTMLInputElement): string => {
    const byType: Record<string, string> = {
      number: value ? `${Number(value) + 1}` : min || "2",
      range: max || "100",
      date: min || "2031-03-18",
      time: min || "12:00",
      "datetime-local": "2031-03-18T12:00",
      month: "2031-03",
      color: "#336699",
      password: "Made-up-pass-42",
      url: "https://example.test/",
    };
    const hint = [type, name, id, placeholder].join(" ");
    if (byType[type]) return byType[type];
    if (/e-?mail|@/i.test(hint)) return "visitor@example.test";
    if (/\btel\b|phone|mobile/i.test(hint)) return "2025550142";
    return /zip|postal|amount|price|bill|qty|quantity/i.test(hint) ? "12345" : typedWords;
  };
  const set = (field: HTMLInputElement | HTMLSelectElement): void => {
    const isTicked = /checkbox|radio/.test(field.type);
    if (field instanceof HTMLSelectElement) {
      const others = [...field.options].filter(({ selected, disabled }) => !selected && !disabled);
      field.selectedIndex = others[0]?.index ?? field.selectedIndex;
    } else if (!isTicked) field.value = sampleFor(field);
    if (isTicked) click(field);
    else for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, loud));
  };

  if (act === "escape") {
    press(document.activeElement ?? document.body, "Escape", 27);
    document.querySelector<HTMLDialogElement>("dialog:modal")?.close();
    return true;
  }
  if (act === "reach") {
    element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const { x = 0, y = 0, width = 0, height = 0 } = element.getClientRects()[0] ?? {};
    const top = (element.getRootNode() as Document).elementFromPoint?.(x + width / 2, y + height / 2);
    // A picture often has a caption or a tint of its own laid over it.
    const own = element.matches("img") ? element.parentElement : element;
    return Boolean(top) && !own?.contains(top) && !top?.closest("label");
  }
  const { form } = element as HTMLInputElement;
  if (act === "fill") {
    const fields = "input:not([type=search],[type=file],[type=hidden]),textarea,select";
    const near = [element.parentElement, element.parentElement?.parentElement].find((each) =>
      each?.querySelector(fields),
    );
    const isEmpty = (field: HTMLInputElement): boolean =>
      /checkbox|radio/.test(field.type) ? field.required && !field.checked : field.value === "";
    const empty = [
      ...((form ?? element.closest("dialog, [role=dialog]") ?? near)?.querySelectorAll<HTMLInputElement>(fields) ?? []),
    ]
      .filter((field) => isEmpty(field) && field.checkVisibility() && !field.matches(":disabled, [readonly]"))
      .filter(
        (field) => field.form === (form ?? null) && (form || !/search|filter/i.test(field.id + field.placeholder)),
      );
    for (const field of empty) set(field);
    return empty.length > 0;
  }
  if (!element.matches("textarea,select,input:not([type=submit],[type=button],[type=reset],[type=image])"))
    click(element);
  else {
    set(element as HTMLInputElement);
    const isTyped = element.matches("input:not([type=checkbox], [type=radio], [type=range])");
    if (isTyped && press(element, "Enter", 13)) form?.requestSubmit();
  }
  return true;
}
