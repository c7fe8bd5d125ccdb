import type { VerbContext } from "../steps/operations";
import type { StepOutcome } from "../steps/outcome";
import type { VerbGrammar } from "./phrases/grammar";

export type GuideLine = { word: string; meaning: string; example: string };

/**
 * Everything about one step word. `Data` is what a line of it holds, such as a target.
 *
 * The step editor loads every verb in the owner's browser. So a verb imports only types and `outcome.ts` from `steps/`,
 * and `run` is handed whatever works on the page.
 */
export type Verb<Name extends string, Data> = {
  name: Name;
  /** For the editor, the tester and the docs. Null when another line of the guide covers it. */
  guide: GuideLine | null;
  /** For a verb that is another with something added, such as See with a count. */
  extras?: GuideLine[];
  /** Null when it is made of no words of its own. */
  grammar: VerbGrammar<Data> | null;
  /** The tidy line. Reading it gives the same data back. */
  write: (step: Data) => string;
  /**
   * - `opens` brings its own page.
   * - `acts` and `checks` need a page, and get the home page if none is open. A list of steps needs one that `checks`.
   * - `prepares` needs no page.
   *
   * After `opens` and `acts`, we wait for what the step set off, and it fails if that page does.
   */
  role: "opens" | "acts" | "checks" | "prepares";
  /** It changes nothing, so a promise made of such steps can be tried on the published site. */
  isSafeOnLiveSite: boolean;
  needsAccount: (step: Data) => boolean;
  /** The words that it must find. Finding them shows that the page works, even if they are “Not found”. */
  wordsToFind: ((step: Data) => string) | null;
  /** Changes the text that it types, which may be a password that must not be stored in a step. */
  replaceTyped: ((step: Data, replace: (text: string) => string) => Partial<Data>) | null;
  run: (step: Data, context: VerbContext<Data>) => Promise<StepOutcome>;
};
