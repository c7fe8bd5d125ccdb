import type { Mark } from "./survey";

/** `mark` is what to outline on the picture. */
export type Done = { ok: true; mark: Mark | null };

/** `red` is the app's doing. `could-not-check` is the doing of the steps or the browser. */
export type Miss = {
  ok: false;
  outcome: "red" | "could-not-check";
  sentence: string;
  suggestion: string | null;
  mark: Mark | null;
};

export type StepOutcome = Done | Miss;

type Extras = Partial<Pick<Miss, "suggestion" | "mark">>;

export function done(mark: Mark | null = null): Done {
  return { ok: true, mark };
}

export function red(sentence: string, { suggestion = null, mark = null }: Extras = {}): Miss {
  return { ok: false, outcome: "red", sentence, suggestion, mark };
}

export function unchecked(sentence: string, extras: Extras = {}): Miss {
  return { ...red(sentence, extras), outcome: "could-not-check" };
}
