// biome-ignore-all lint/performance/useDomNodeTextContent: a thing is named by what a person sees of it.
import type { PageHelpers, Thing } from "../types";

/** Runs in the page. */
export function installHelpers(): PageHelpers {
  const overlays = [
    "nextjs-portal",
    "next-route-announcer",
    "#__next-build-watcher",
    "vite-error-overlay",
    "vite-plugin-checker-error-overlay",
    "astro-dev-toolbar",
    "#nuxt-devtools-container",
    "#__vue-devtools-container__",
    "#webpack-dev-server-client-overlay",
    ".tsqd-parent-container",
    ".TanStackRouterDevtools",
    "#djDebug",
    "#flDebug",
  ].join();
  const nouns = [
    ["button,summary,[role=button],[type=submit],[type=button],[type=image]", "button"],
    ["a, [role=link]", "link"],
    ["input, textarea, select", "field"],
    ["img, svg, canvas, [role=img]", "picture"],
    ["video, iframe", "frame"],
    ["table", "table"],
  ] as const;

  const lineage = (element: Element): Element[] => {
    const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
    return [element, ...(parent ? lineage(parent) : [])];
  };

  const selectorOf = (element: Element): string => {
    // An id that a framework made up would not be found again.
    const id = element.getAttribute("id");
    if (id && !/\d{3}|[:«_]r/i.test(id)) return `#${CSS.escape(id)}`;
    const host = (element.parentNode as ShadowRoot | null)?.host;
    const parent = element.parentElement ?? host;
    if (!parent || element === document.body) return element.localName;
    const alike = [...(element.parentNode?.children ?? [])].filter(({ localName }) => localName === element.localName);
    const classes = [...element.classList].slice(0, 2).map((name) => `.${CSS.escape(name)}`);
    const place = alike.length > 1 ? `:nth-of-type(${alike.indexOf(element) + 1})` : "";
    return `${selectorOf(parent)} > ${CSS.escape(element.localName)}${classes.join("")}${place}`;
  };

  const marksOf = (element: Element): string[] => {
    const style = element.getAttribute("style");
    if (style) return [`[style="${style}"]`];
    if (element.classList.length > 0) return [...element.classList].map((name) => `.${name}`);
    // A bare tag is styled by where it stands.
    const styled = lineage(element).find((each) =>
      each.matches("[class], [style], header, nav, footer, aside, form, table"),
    );
    const around = styled && styled !== element && !styled.matches("html, body") ? marksOf(styled) : [];
    return around.length > 0 ? around.map((mark) => `${mark} ${element.localName}`) : [element.localName];
  };

  const thingOf = (element: Element, noun?: string): Thing => {
    const { labels, placeholder, value, type } = element as HTMLInputElement;
    const names = [
      labels?.[0]?.innerText,
      element.matches("select, textarea") ? "" : (element as HTMLElement).innerText,
      ...["aria-label", "alt", "title"].map((name) => element.getAttribute(name)),
      placeholder,
      type === "submit" || type === "button" ? value : "",
      element.matches("img:not([src^='data:'])") ? element.getAttribute("src")?.replace(/\?.*|.*\//g, "") : "",
    ];
    const name = names.find((each) => typeof each === "string" && each.trim()) ?? "";
    return {
      noun: noun ?? nouns.find(([selector]) => element.matches(selector))?.[1] ?? "part",
      name: name.replace(/\s+/g, " ").trim().slice(0, 100),
      selector: selectorOf(element),
      marks: marksOf(element),
    };
  };

  const elementsIn = (root: ParentNode): Element[] =>
    [...root.querySelectorAll("*")]
      .filter((element) => !element.closest(overlays))
      .flatMap((element) => [element, ...(element.shadowRoot ? elementsIn(element.shadowRoot) : [])]);

  /** Text for screen readers is clipped to nothing, and so is a closed panel. */
  const isTuckedAway = (element: Element): boolean => {
    const { overflow, clip, clipPath } = getComputedStyle(element);
    if (/^rect\([01]px, [01]px/.test(clip) || /^inset\((50|100)%/.test(clipPath)) return true;
    if (overflow === "visible" || element.matches("html, body")) return false;
    const { width, height } = element.getBoundingClientRect();
    return width <= 1 || height <= 1;
  };

  const visibleTexts: PageHelpers["visibleTexts"] = () =>
    elementsIn(document).flatMap((element) => {
      const text = [...element.childNodes].find(
        (node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.nodeValue ?? ""),
      );
      const isField = element.matches(
        "textarea,select,input:not([type=checkbox],[type=radio],[type=range],[type=color],[type=image])",
      );
      if (!(text || isField) || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
        return [];
      const range = document.createRange();
      range.selectNode(isField || !text ? element : text);
      const box = range.getBoundingClientRect();
      const isOnPage = box.width > 1 && box.height > 1 && box.right + scrollX > 0 && box.bottom + scrollY > 0;
      return isOnPage && !lineage(element).some(isTuckedAway) ? [{ element, box }] : [];
    });

  return { thingOf, selectorOf, lineage, visibleTexts, overlays };
}
