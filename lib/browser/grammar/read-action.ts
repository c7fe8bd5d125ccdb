import { type StepAction, verbs } from "../verbs";
import { refused, type Understood, understood, type VerbGrammar } from "../verbs/phrases/grammar";

const noVerb =
  "A step starts with a word such as Open, Click, Type or See. Steps must be in English, but words in quotes can be in any language.";

/** In the order of the list of verbs. */
export const grammars: (VerbGrammar<object> & { verb: StepAction["verb"] })[] = verbs.flatMap(({ name, grammar }) =>
  grammar ? [{ ...grammar, verb: name }] : [],
);

/** One step, with no numbering, full stop or screen. */
export function readAction(line: string): Understood<StepAction> {
  for (const { verb, form } of grammars.toReversed()) {
    const start = form.start.exec(line);
    const read = start && form.read(line.slice(start[0].length));
    if (read) return read.ok ? understood({ verb, ...read.data } as StepAction) : read;
  }
  return refused(noVerb);
}
