import type { StepTarget } from "../verbs/phrases/target";
import { clickOn, open, pressKey, setTick, travel, typeInto } from "./act";
import { askPage } from "./ask-page";
import { seeDownload } from "./download/see-download";
import { firstFew, noPlace, type StepAim, whereOf } from "./explain";
import { findControls, fitOf } from "./find/find-controls";
import { findPlaces } from "./find/find-place";
import { locate, locateNow, ready, whenFound } from "./find/locate";
import { looker } from "./find/look-everywhere";
import { bestNamed, wordFinder } from "./find/words/match-words";
import { notePlace, seeChange } from "./looks/see-change";
import { seeBackground, seeColour } from "./looks/see-colour";
import { seeCount } from "./looks/see-count";
import { seeFit } from "./looks/see-fit";
import { seeOrder } from "./looks/see-order";
import { seePicture } from "./looks/see-picture";
import { whenSettled } from "./looks/when-settled";
import type { StepOutcome } from "./outcome";
import { doubtAbout, failedPage, leavesApp, notFoundWords } from "./page-trouble";
import { dragTo } from "./pointer/drag-to";
import { pointAt } from "./pointer/point-at";
import { isInAlert, notSeen } from "./see";
import { markOf } from "./survey";
import { uploadTo } from "./upload/upload-to";
import { stir, whenCalm } from "./wait";
import type { PageWatch } from "./watch";

const acting = { open, travel, dragTo, uploadTo, clickOn, typeInto, setTick, pressKey, stir, whenCalm, askPage };
const finding = {
  locate,
  locateNow,
  pointAt,
  whenFound,
  ready,
  looker,
  isInAlert,
  findControls,
  findPlaces,
  fitOf,
  bestNamed,
  wordFinder,
  whenSettled,
  markOf,
};
const judging = { seeOrder, seeCount, seeColour, seeBackground, seeDownload, seePicture, seeFit, notePlace, seeChange };
const explaining = { failedPage, doubtAbout, leavesApp, notFoundWords, notSeen, noPlace, whereOf, firstFew };

/** Handed to verbs, which cannot import these without bringing the in-page scripts into the dashboard. */
export const operations = { ...acting, ...finding, ...judging, ...explaining };

type TargetField<Data> = { [Field in keyof Data]: Data[Field] extends StepTarget | null ? Field : never }[keyof Data];

/** What a verb gets to run one step with. `watch.page` is Playwright's page. */
export type VerbContext<Data> = typeof operations & {
  watch: PageWatch;
  /** A step has found its words on the page since the last action. */
  isTrusted: boolean;
  signIn: () => Promise<StepOutcome>;
  /** The test account's value in place of the words that stand for it. */
  valueFor: (words: string) => string;
  /** One of the step's targets, with the test account's values in it. */
  aim: (field: TargetField<Data>) => StepAim;
  /** The step's line with something changed, to suggest in its place. */
  lineWith: (change: Partial<Data>) => string;
};
