import { pictureTrails, retrace } from "./compare/retrace";
import { takeTour } from "./compare/take-tour";
import { checkSteps } from "./evidence/check-steps";
import { lookAtFirstPage } from "./pages/look-at-first-page";
import { photograph } from "./pages/photograph";
import { pictureFlaws } from "./pages/picture-flaws";
import { surveyPages } from "./pages/survey-pages";
import { trySignIn } from "./steps/sign-in/try-sign-in";
import type { Visit, Visiting } from "./visit";

/** All that can be done in one visit. Each takes plain data and gives plain data. */
const visitors = {
  "first-page": (visit: Visit, _: null) => lookAtFirstPage(visit),
  "sign-in": trySignIn,
  steps: checkSteps,
  survey: surveyPages,
  photographs: photograph,
  "flaw-pictures": pictureFlaws,
  tour: takeTour,
  retrace,
  "trail-pictures": pictureTrails,
};

export type VisitKind = keyof typeof visitors;
export type VisitInput<Kind extends VisitKind> = Parameters<(typeof visitors)[Kind]>[1];
export type VisitOutput<Kind extends VisitKind> = Awaited<ReturnType<(typeof visitors)[Kind]>>;

type Visitors = {
  [Kind in VisitKind]: (visit: Visit, input: VisitInput<Kind>, visiting: Visiting) => Promise<VisitOutput<Kind>>;
};

export function visitorFor<Kind extends VisitKind>(kind: Kind): Visitors[Kind] {
  return (visitors satisfies Visitors as Visitors)[kind];
}
