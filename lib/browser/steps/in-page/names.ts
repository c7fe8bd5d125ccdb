import type { PageElement } from "../survey";
import type { Dom } from "./dom";

export type Names = ReturnType<typeof namesKit>;

/** What sort of thing an element is, and each name that a person might know it by. */
export function namesKit(dom: Dom) {
  const sorts: [string, PageElement["kind"], PageElement["use"]][] = [
    [
      "input:is([type=checkbox],[type=radio]),[role=checkbox],[role=radio],[role=switch],[role=menuitemcheckbox]",
      "box",
      "tick",
    ],
    [
      "button:not([role=combobox]),input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",
      "button",
      "click",
    ],
    ["select,[role=listbox],[role=combobox]:not(input)", "box", "choose"],
    ["input:not([type=hidden]),textarea,[contenteditable]:not([contenteditable=false]),[role=textbox]", "box", "type"],
    ["a[href],[role=link]", "link", "click"],
    ["summary,[role=button],[role=tab],[role^=menuitem],[role=option],[role=treeitem]", "button", "click"],
    ["h1,h2,h3,h4,h5,h6,[role=heading]", "heading", null],
    ["img,svg,canvas,video,[role=img]", "picture", null],
  ];
  const anySort = sorts.map(([selector]) => selector).join(",");
  const tidy = (text: string | null | undefined) =>
    (text ?? "").replaceAll("\uFEFF", "").replace(/\s+/g, " ").trim().slice(0, 400);

  function sortOf(element: Element, looksClickable: boolean): Pick<PageElement, "kind" | "use"> {
    const [, kind = null, use = null] =
      (element.matches(anySort) && sorts.find(([selector]) => element.matches(selector))) || [];
    const isClickable = element.localName !== "label" && (looksClickable || element.hasAttribute("onclick"));
    return { kind, use: use ?? (isClickable ? "click" : null) };
  }

  function wordsIn(node: Node, isTop = true): string {
    if (!dom.isElement(node)) return node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? "") : "";
    if (node.matches("select,textarea,script,style,rt")) return "";
    const { display } = dom.styleOf(node);
    if (display === "none" && !isTop) return "";
    const label = !isTop && (node.getAttribute("alt") ?? node.getAttribute("aria-label"));
    const words = label
      ? ` ${label} `
      : dom
          .childrenOf(node)
          .map((child) => wordsIn(child, false))
          .join("");
    return display === "inline" || display === "ruby" ? words : ` ${words} `;
  }

  function namesOf(element: Element, { kind, use }: Pick<PageElement, "kind" | "use">): string[] {
    const root = element.getRootNode() as Document;
    const labelIds = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
    const title = element.matches("fieldset,table,details,figure,svg")
      ? element.querySelector(":scope > :is(legend,caption,summary,figcaption,title)")
      : null;
    const own = kind !== "picture" && (kind || use) && use !== "type" && use !== "choose" ? tidy(wordsIn(element)) : "";
    const isWorded = /[\p{L}\p{N}]{2}/u.test(own);
    const labels = [
      isWorded ? own : "",
      ...[...((element as HTMLInputElement).labels ?? []), title].map((label) => label && wordsIn(label)),
      labelIds
        .flatMap((id) => root.getElementById(id) ?? [])
        .map((label) => wordsIn(label))
        .join(" "),
      element.getAttribute("aria-label"),
      kind === "button" && element.localName === "input" ? buttonWords(element as HTMLInputElement) : "",
      own,
    ].map(tidy);
    const unlabelled = kind === "box" && !labels.some(Boolean) ? [wordsBeside(element, use === "tick")] : [];
    const others = ["placeholder", "alt", "title"].map((name) => element.getAttribute(name));
    const shown = use === "choose" ? [(element as HTMLSelectElement).options?.[0]?.label ?? wordsIn(element)] : [];
    return [...new Set([...labels, ...others, ...unlabelled, ...shown].map(tidy).filter(Boolean))];
  }

  function buttonWords({ type, value }: HTMLInputElement): string {
    return value || (type === "submit" ? "Submit" : "");
  }

  /** Many forms put words next to a box and never tie the two together. */
  function wordsBeside(box: Element, isAfter: boolean): string {
    for (const element of dom.lineage(box).slice(0, 3)) {
      for (const way of isAfter ? (["nextSibling", "previousSibling"] as const) : (["previousSibling"] as const)) {
        for (let node = element[way]; node; node = node[way]) {
          if (dom.isElement(node) && (node.matches(anySort) || node.querySelector("input,select,textarea"))) break;
          const words = tidy(wordsIn(node, false));
          if (words) return words.length <= 80 ? words : "";
        }
      }
      if ((element.parentElement?.querySelectorAll("input:not([type=hidden]),select,textarea").length ?? 0) > 1) break;
    }
    return "";
  }

  /** The words that a box shows. A password shows none. */
  function valueIn(element: Element): string {
    if (element.localName === "select") {
      const { options, selectedOptions, multiple, size } = element as HTMLSelectElement;
      return [...(multiple || size > 1 ? options : selectedOptions)].map(({ label }) => label).join("\n");
    }
    const input = element as HTMLInputElement;
    if (/^(checkbox|radio|hidden|range|color|file|image)$/.test(input.type)) return "";
    if (input.type === "password" && input.value) return "";
    return buttonWords(input) || input.placeholder;
  }

  return { sortOf, namesOf, valueIn, wordsIn: (node: Node) => tidy(wordsIn(node)) };
}
