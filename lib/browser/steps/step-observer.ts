import type { Screen } from "../../domain/picture";
import type { PlainStep } from "../verbs";
import type { StepOutcome } from "./outcome";
import type { PageWatch } from "./watch";

/** `watch` is of the visitor whose turn it is. */
export type StepMoment = { index: number; step: PlainStep; screen: Screen; watch: PageWatch };

/** Gathers evidence around each line of a check. It is not told of the steps inside a set-up or a sign-in. */
export type StepObserver = {
  before?: (moment: StepMoment) => Promise<void>;
  after?: (moment: StepMoment, outcome: StepOutcome) => Promise<void>;
};
