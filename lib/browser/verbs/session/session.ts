import { type StepOutcome, unchecked } from "../../steps/outcome";
import { refused, type Understood, understood } from "../phrases/grammar";
import { insideQuotes, tidyName } from "../phrases/quotes";

/** What a whole check can do, beyond one page. */
export type CheckSession = {
  /** Null is the visitor that the check began with. */
  switchTo: (name: string | null) => Promise<StepOutcome>;
  signInAs: (name: string) => Promise<StepOutcome>;
  restartApp: () => Promise<StepOutcome>;
  /** As in "2031-03-16 10:00". */
  setClock: (time: string) => Promise<StepOutcome>;
  startWith: (name: string) => Promise<StepOutcome>;
};

/** A verb's `run`, for one that needs the session. The steps of an account's own sign-in have none. */
export function inSession<Data>(run: (step: Data, session: CheckSession) => Promise<StepOutcome>) {
  return async (step: Data, { session }: { watch: unknown; session?: CheckSession }): Promise<StepOutcome> =>
    session ? run(step, session) : unchecked("This step cannot be a part of signing in.");
}

/** For the end of a line's first words. Without the quote, they may be words on a page that an earlier step names. */
export const beforeQuote = String.raw`\s*:?\s*(?=["“”„«「『'‘])`;

/** `what` completes “Name one …”. */
export function readName(words: string, what: string): Understood<{ name: string }> {
  const name = tidyName(insideQuotes(words) ?? words);
  return name === "" || name.includes('"')
    ? refused(`Name one ${what}, with a quote mark on each side of the name.`)
    : understood({ name });
}
