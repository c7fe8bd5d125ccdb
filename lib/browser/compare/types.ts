import type { Screen } from "../../domain/picture";

/** One thing that a visitor can see. */
export type ShownThing = {
  kind: "words" | "picture" | "link" | "button" | "field";
  text: string;
  /** A link's address, a picture's file, what a field takes, or the hidden fields that a button sends. */
  target: string;
  /** What a field holds, or whether it is ticked, pressed or open. */
  state: string;
  selector: string;
  /** The places in `boxes` of all that it lies in, the nearest first. */
  within: number[];
  /** 1 to 6 for a heading, and otherwise 0. */
  rank: number;
  ink: Ink;
  /** Its left edge and its width, in pixels. */
  span: [number, number];
  isControl?: boolean;
  isDisabled?: boolean;
  /** The chosen one of its kind, such as the open tab. */
  isActive?: boolean;
  isSubmit?: boolean;
  /** A picture that does not load, or a link to a file or a part of the page that is not there. */
  isBroken?: boolean;
  isUnreadable?: boolean;
};

export type Ink = { colour: number[]; paper: number[]; font: string; size: number };

/** What a page shows at one moment. */
export type Showing = {
  sights: ShownThing[];
  /** `label` holds its tag, id and classes. `isItem`: one of a list of like things. */
  boxes: { label: string; isItem: boolean }[];
  /** Words that are in the page and do not show. */
  hidden: string;
  /** Stands for how all of it is drawn. */
  look: number;
  styleRules: number;
  hasErrorScreen: boolean;
  /** It has more things than were read. */
  isCutShort: boolean;
};

/** The name of a sample account. Null for a visitor who is not signed in. */
export type SeenBy = string | null;

/** A page as it loads. */
export type PageView = Showing & {
  seenBy: SeenBy;
  page: string;
  /** Where the browser ended up. */
  landed: string;
  /** `unknown`: it did not load, or failed for want of a host that we refused. */
  outcome: "shows" | "missing" | "error" | "locked" | "not-a-page" | "unknown";
  links: string[];
  /** The ids that a link can lead to. */
  places: string[];
  /** The hosts that the server had been refused by then. */
  lacks: string[];
  onPhone?: Pick<Showing, "sights" | "boxes" | "hidden">;
};

/** A control, as it can be found again in another version. */
export type Handle = Pick<ShownThing, "kind" | "text" | "selector"> & {
  /** The first words of the row or card that it is in. */
  beside: string;
  /** Its form is sent as it stands, with nothing filled in. */
  isBlank?: boolean;
  /** The place in its walk of the control that brought it up. */
  opener?: number;
};

/** Controls that are used one after another, from a fresh load of a page. With no `screen`, that is on a computer. */
export type Trail = { seenBy: SeenBy; page: string; handles: Handle[]; screen?: Screen };

/** What came of using a control. */
export type Reaction = {
  /** Null when it was not there. */
  control: ShownThing | null;
  /** Something lay over it. */
  isCovered: boolean;
  added: ShownThing[];
  removed: ShownThing[];
  boxes: Showing["boxes"];
  /** The words of the page, when they changed places. */
  order: string[];
  isRestyled: boolean;
  /** What it did that does not show, such as `sends` or `says Hello`. */
  signals: string[];
  errors: string[];
};

export type WalkedTrail = Trail & { reactions: Reaction[] };

/** One version of an app, as far as it was seen. */
export type Tour = {
  views: PageView[];
  trails: WalkedTrail[];
  /** Pages that a link leads to, and that were past a limit. */
  leftOut: string[];
  controlsLeftOut: number;
  /** Accounts that did not get in. */
  refused: string[];
};

/** What to draw round. With `isGap`, it is the place just after these things. */
export type Marking = { selectors: string[]; isGap?: boolean };
export type PictureOrder = Trail & { screen: Screen; marking: Marking | null };
