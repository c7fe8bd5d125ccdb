import type Axe from "axe-core";
import type { PageHelpers, VisualFlaw } from "../types";

/** `unsure` counts the text whose background is a picture or a blend, so that its contrast has no one number. */
export type AxeReading = { flaws: VisualFlaw[]; unsure: number };

/** Runs in the page, once axe-core is loaded there. */
export async function findAxeFlaws({ thingOf, overlays }: PageHelpers, accessRules: string[]): Promise<AxeReading> {
  const { axe } = globalThis as unknown as { axe: typeof Axe };
  const { violations, incomplete } = await axe.run(
    { exclude: [overlays] },
    {
      runOnly: ["color-contrast", "target-size", ...accessRules],
      resultTypes: ["violations", "incomplete"],
      elementRef: true,
      selectors: false,
      iframes: false,
      preload: false,
    },
  );
  const dataOf = (node: Axe.NodeResult, id: string) => node.any.find((check) => check.id === id)?.data ?? {};

  const faint = (node: Axe.NodeResult, element: Element): VisualFlaw[] => {
    const { fgColor, bgColor, contrastRatio, expectedContrastRatio } = dataOf(node, "color-contrast");
    const [measured, needed] = [Math.floor(contrastRatio * 10 + 1e-6) / 10, Number.parseFloat(expectedContrastRatio)];
    const cause = `${fgColor} on ${bgColor}`;
    const detail = `${cause} has contrast ${contrastRatio}:1; ${needed}:1 is needed`;
    return [{ kind: "contrast", cause, thing: thingOf(element, "words"), measured, needed, detail }];
  };

  const cramped = (node: Axe.NodeResult, element: Element): VisualFlaw[] => {
    // WCAG lets by a control whose size is the browser's own.
    if (element.matches("[type=checkbox], [type=radio]") && getComputedStyle(element).appearance !== "none") return [];
    const { width, height } = { ...element.getBoundingClientRect().toJSON(), ...dataOf(node, "target-size") };
    const detail = `target is ${width} by ${height}px and close to another; 24 by 24px, or that much room, is needed`;
    const measured = Math.floor(Math.min(width, height));
    return [{ kind: "small-target", cause: `${measured}`, thing: thingOf(element), measured, needed: 24, detail }];
  };

  const flaws = violations.flatMap(({ id, help, nodes }) =>
    nodes.flatMap((node): VisualFlaw[] => {
      if (!node.element) return [];
      if (id === "color-contrast") return faint(node, node.element);
      if (id === "target-size") return cramped(node, node.element);
      return [{ kind: "access", cause: id, thing: thingOf(node.element), detail: `axe ${id}: ${help}` }];
    }),
  );

  // axe leaves two plain cases to a person: text in its background's very colour, and a single character.
  let unsure = 0;
  for (const node of incomplete.find(({ id }) => id === "color-contrast")?.nodes ?? []) {
    const { messageKey } = dataOf(node, "color-contrast");
    if (!node.element || messageKey === "nonBmp") continue;
    const isMeantUnseen = /, 0\)$/.test(getComputedStyle(node.element).color.replace(/^rgb\(.*/, ""));
    const isDigit = /^\d$/.test(node.element.textContent?.trim() ?? "");
    if (messageKey === "equalRatio" ? !isMeantUnseen : messageKey === "shortTextContent" && isDigit)
      flaws.push(...faint(node, node.element));
    else if (messageKey !== "equalRatio" && messageKey !== "shortTextContent") unsure++;
  }

  if (!document.querySelector("meta[name=viewport i]"))
    flaws.push({ kind: "access", cause: "no-viewport", detail: 'There is no <meta name="viewport">.' });
  return { flaws, unsure };
}
