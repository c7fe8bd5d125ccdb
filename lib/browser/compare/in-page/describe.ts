import type { Showing, ShownThing } from "../types";

export type Describer = ReturnType<typeof makeDescriber>;

/** Runs in the page. What can be said of one element by itself. */
export function makeDescriber() {
  const buttons =
    "button,summary,a:not([href])[onclick],[type=submit],[type=button],[type=reset],[role=button],[role=tab],[role^=menuitem],[role=switch],[role=checkbox]:not(input),[role=option]";
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const colours = new Map<string, number[]>();
  /** Red, green, blue and alpha, in whatever way the colour was written. */
  const partsOf = (colour: string): number[] => {
    if (canvas && !colours.has(colour)) {
      canvas.clearRect(0, 0, 1, 1);
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      colours.set(colour, [...canvas.getImageData(0, 0, 1, 1).data]);
    }
    return colours.get(colour) ?? [0, 0, 0, 0];
  };
  const over = ([red = 0, green = 0, blue = 0, alpha = 255]: number[], under: number[]): number[] =>
    [red, green, blue].map((part, at) => Math.round((part * alpha + (under[at] ?? 0) * (255 - alpha)) / 255));
  /** Null over a picture or a blend. */
  const paperOf = (style: CSSStyleDeclaration, under: number[] | null): number[] | null => {
    const own = partsOf(style.backgroundColor);
    return style.backgroundImage !== "none" || (!under && own[3] !== 255) ? null : over(own, under ?? []);
  };
  const shortened = (address: string): string =>
    address.startsWith("data:") ? `data:${address.length}` : address.replace(location.origin, "").slice(0, 500);

  const kindOf = (element: Element, style: CSSStyleDeclaration, box: DOMRect): ShownThing["kind"] | null => {
    if (element.matches("a[href]")) return "link";
    if (element.matches(buttons)) return "button";
    if (element.matches("input, textarea, select")) return "field";
    if (element.matches("svg")) return box.width > 64 && box.height > 64 ? "picture" : null;
    return element.matches("img, canvas, video, iframe") || /^url\("(?!data)/.test(style.backgroundImage)
      ? "picture"
      : null;
  };

  const factsOf = (element: Element, kind: ShownThing["kind"], style: CSSStyleDeclaration): Partial<ShownThing> => {
    if (element instanceof HTMLAnchorElement && kind === "link") {
      const written = element.getAttribute("href")?.trim() ?? "";
      const isInPage = /^(#(?!!?\/)|$|javascript:)/.test(written);
      const name = written
        .slice(1)
        .replace(/(%[\da-f]{2})+/gi, (code) => new URLSearchParams(`a=${code}`).get("a") ?? "");
      const hasPlace = /^top$/i.test(name) || document.getElementById(name) || document.getElementsByName(name)[0];
      return isInPage
        ? {
            target: written || "#",
            isControl: !hasPlace || element.matches("[role], [data-bs-toggle], [data-toggle]"),
            // It may head a menu that opens under the pointer.
            isBroken: !hasPlace && !element.matches("[aria-haspopup], :has(+ ul a, + div a + a)"),
          }
        : { target: shortened(element.href) };
    }
    if (kind === "picture") {
      const address = (element as HTMLImageElement).src || /url\("(.*?)"/.exec(style.backgroundImage)?.[1] || "";
      const isEmpty = element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0;
      // The app may only be passing on a picture from a host that we refuse.
      const isOwn = address.startsWith(`${location.origin}/`) && !/=https?(:|%3A)/i.test(address);
      return { target: shortened(address), isBroken: isEmpty && isOwn };
    }
    if (kind === "words") return {};
    const { type, form, value, checked, required, options } = element as HTMLInputElement &
      Partial<Pick<HTMLSelectElement, "options">>;
    const isDisabled = element.matches(":disabled, [aria-disabled=true]");
    if (kind === "button") {
      const isSubmit = Boolean(form) && type === "submit";
      // React names its own after each build.
      const unseen = isSubmit ? form?.querySelectorAll<HTMLInputElement>("input[type=hidden]:not([name^='$'])") : [];
      return { isControl: true, isDisabled, isSubmit, target: [...(unseen ?? [])].map(({ name }) => name).join(", ") };
    }
    const isChosen = /checkbox|radio|select|range/.test(type);
    return {
      target: [type, required && "required", ...[...(options ?? [])].slice(0, 60).map(({ text }) => text)]
        .filter(Boolean)
        .join(", "),
      state: /checkbox|radio/.test(type) ? `${checked}` : type === "password" ? "" : value,
      isControl:
        type !== "file" &&
        (isChosen || !(form ?? element.closest("dialog,[role=dialog]"))?.querySelector("button,[type=submit]")),
      isDisabled: isDisabled || element.matches("[readonly]"),
    };
  };

  const sightOf = (
    element: Element,
    kind: ShownThing["kind"],
    within: number[],
    paper: number[] | null,
  ): ShownThing => {
    const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
    const [colour, size] = [over(partsOf(style.color), paper ?? []), Number.parseFloat(style.fontSize)];
    const isFaint = paper?.every((part, at) => Math.abs(part - (colour[at] ?? 0)) < 24);
    return {
      kind,
      text: "",
      target: "",
      state: ["aria-pressed", "aria-checked", "aria-selected"].map((name) => element.getAttribute(name) ?? "").join(""),
      selector: "",
      within,
      rank: Number(/^h(\d)$/.exec(element.localName)?.[1] ?? 0),
      ink: { colour, paper: paper ?? [], font: style.fontFamily, size },
      span: [Math.round(box.left + scrollX), Math.round(box.width)],
      isActive: element.matches(
        ".active, .selected, [aria-selected=true], [aria-pressed=true], [aria-current], :checked",
      ),
      isUnreadable: kind !== "picture" && kind !== "field" && (size < 6 || isFaint),
      ...factsOf(element, kind, style),
    };
  };

  const nameOf = (element: Element, { text, kind }: ShownThing): string => {
    const { labels, placeholder, value, name } = element as HTMLInputElement;
    const label = [...(labels?.[0]?.childNodes ?? [])].filter((node) => !node.contains(element));
    const names = [
      text,
      label.map(({ textContent }) => textContent).join(""),
      ...["aria-label", "alt", "title"].map((each) => element.getAttribute(each)),
      kind === "field" ? placeholder || name : element.localName === "input" && value,
      kind !== "picture" && element.querySelector("h1, h2, h3, h4, h5, h6, p")?.textContent,
      kind !== "picture" && element.querySelector("img")?.alt,
    ];
    return names.find((each): each is string => typeof each === "string" && each.trim() !== "") ?? "";
  };

  /** `floor` is where a box around it cuts off what lies below. */
  const isOutOfSight = (element: Element, style: CSSStyleDeclaration, box: DOMRect, floor: number): boolean => {
    if (style.display === "contents") return false;
    if (!element.checkVisibility({ visibilityProperty: true }) || Number(style.opacity) < 0.1) return true;
    if (/^rect\([01]px,? [01]px/.test(style.clip) || /^inset\((50|100)%/.test(style.clipPath)) return true;
    const isFlat = box.width <= 1 || box.height <= 1;
    if (element.matches("body, br")) return false;
    if (isFlat)
      return style.overflow !== "visible"
        ? !element.matches("img[src]:not([width='1'])")
        : /^matrix\(0, /.test(style.transform);
    if (style.position === "fixed") return box.right <= 0 || box.left >= innerWidth || box.top >= innerHeight;
    return box.right + scrollX < -2000 || (style.position === "absolute" ? box.right + scrollX <= 0 : box.top >= floor);
  };

  const drawingOf = (element: Element, style: CSSStyleDeclaration, box: DOMRect): string => {
    const { color, backgroundColor, borderColor, opacity, transform, textDecorationLine, fill, filter } = style;
    const drawn = [color, backgroundColor, borderColor, opacity, transform, textDecorationLine, fill, filter];
    return [...drawn, Math.round(box.width), Math.round(box.height), element.scrollLeft].join();
  };

  const boxOf = (element: Element): Showing["boxes"][number] => {
    const isAlike = (other: Element | null): boolean =>
      other?.localName === element.localName && other.classList[0] === element.classList[0];
    const isRepeated =
      element.classList.length > 0 && [element.previousElementSibling, element.nextElementSibling].some(isAlike);
    return {
      label: [element.localName, ...["id", "class", "aria-label"].map((name) => element.getAttribute(name) ?? "")]
        .join(" ")
        .slice(0, 80),
      isItem: element.matches("li, tr, article") || (isRepeated && element.matches("div, a, figure")),
    };
  };

  const startsPointer = ({ parentElement }: Element): boolean =>
    !parentElement || getComputedStyle(parentElement).cursor !== "pointer";
  const countRules = (): number =>
    [...document.styleSheets].reduce((sum, sheet) => {
      try {
        return sum + [...sheet.cssRules].reduce((all, rule) => all + ((rule as CSSMediaRule).cssRules?.length || 1), 0);
      } catch {
        // Another site's sheet cannot be read, and is seldom small.
        return sum + 20;
      }
    }, 0);

  return { paperOf, kindOf, sightOf, nameOf, isOutOfSight, drawingOf, boxOf, startsPointer, countRules };
}
