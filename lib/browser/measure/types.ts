import type { Screen } from "../../domain/picture";

/** Something on a page, as a person and as a builder would each point to it. */
export type Thing = {
  /** "words", "button", "link", "picture" and the like. */
  noun: string;
  /** What it says. Empty when it says nothing. */
  name: string;
  selector: string;
  /** What a stylesheet would know it by: its classes or own style, or else its tag. */
  marks: string[];
};

export type VisualFlawKind =
  | "contrast"
  | "overflow"
  | "cut-off"
  | "small-text"
  | "small-target"
  | "access"
  | "page-error"
  | "failed-request"
  | "broken-page"
  | "outside-failure"
  | "refused-host";

export type VisualFlaw = {
  kind: VisualFlawKind;
  /** What like flaws share, such as two colours or a message. It is the same on every run. */
  cause: string;
  thing?: Thing;
  /** A ratio, pixels or an HTTP status, and what it should be. */
  measured?: number;
  needed?: number;
  /** For the builder. */
  detail: string;
  /** It may come only from our refusing a host. */
  inDoubt?: boolean;
};

export type LocatedFlaw = VisualFlaw & { page: string; screen: Screen };

/** Made by `installHelpers`, for the other functions that run in the page. */
export type PageHelpers = {
  thingOf: (element: Element, noun?: string) => Thing;
  selectorOf: (element: Element) => string;
  /** Parents, nearest first and the element itself before them, through shadow roots too. */
  lineage: (element: Element) => Element[];
  /** Each piece of text that a person can see, with the element that holds it. */
  visibleTexts: () => { element: Element; box: DOMRect }[];
  /** The widgets that dev servers lay over a page. */
  overlays: string;
};
