import type { Screen } from "../../domain/picture";
import { choose } from "./actions/choose";
import { click } from "./actions/click";
import { drag } from "./actions/drag";
import { hover } from "./actions/hover";
import { press } from "./actions/press";
import { tick } from "./actions/tick";
import { type } from "./actions/type";
import { untick } from "./actions/untick";
import { upload } from "./actions/upload";
import { doNotSee } from "./checks/do-not-see";
import { see } from "./checks/see";
import { seeBefore } from "./checks/see-before";
import { seeColoured } from "./checks/see-coloured";
import { seeInClipboard } from "./checks/see-in-clipboard";
import { seeInDownload } from "./checks/see-in-download";
import { seeTimes } from "./checks/see-times";
import { checkChanged } from "./facts/check-changed";
import { checkFit } from "./facts/check-fit";
import { checkLink } from "./facts/check-link";
import { checkPicture } from "./facts/check-picture";
import { checkState } from "./facts/check-state";
import { note } from "./facts/note";
import { goBack } from "./navigation/go-back";
import { openLink } from "./navigation/open-link";
import { openPath } from "./navigation/open-path";
import { reload } from "./navigation/reload";
import { sessionVerbs } from "./session";
import type { Verb } from "./verb";

/** In the order of the guide. A line is offered to the last verb first, so a special form goes after the general one. */
export const verbs = [
  openLink,
  openPath,
  reload,
  goBack,
  click,
  type,
  choose,
  tick,
  untick,
  press,
  hover,
  drag,
  upload,
  see,
  doNotSee,
  seeBefore,
  seeTimes,
  seeColoured,
  seeInDownload,
  seeInClipboard,
  checkState,
  checkLink,
  checkPicture,
  checkFit,
  note,
  checkChanged,
  ...sessionVerbs,
] as const;

type ActionOf<Each> = Each extends Verb<infer Name, infer Data> ? { verb: Name } & Data : never;

export type StepAction = ActionOf<(typeof verbs)[number]>;

/** One line of a check. */
export type PlainStep = StepAction & { screen: Screen | null };

export function verbOf({ verb }: StepAction): Verb<string, StepAction> {
  // The compiler cannot tell that the verb found by a step's name is the one that takes that step.
  return verbs.find(({ name }) => name === verb) as unknown as Verb<string, StepAction>;
}

export function isCheck(step: StepAction): boolean {
  return verbOf(step).role === "checks";
}

export function needsAccount(step: StepAction): boolean {
  return verbOf(step).needsAccount(step);
}
