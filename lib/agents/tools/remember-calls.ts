import { steadyText } from "../../checkout/commands/output/steady-text";
import type { ToolCall } from "../../domain/goals/proposal";

/** What one turn's calls have given, by which a builder that goes round in circles is known. */
export type CallMemory = {
  /** True when the call is faulty, or is a repeat with nothing new since it was last made. */
  isWasted: (call: ToolCall | undefined, answer: string, isFaulty: boolean) => boolean;
  isStuck: () => boolean;
  /** For when the builder has good reason to make its calls again. Its mistakes still count. */
  allowRepeats: () => void;
};

/** A builder that ignores the same correction this often would only go on being paid for it. */
const mostSameMistakes = 3;

export function rememberCalls(): CallMemory {
  // For each call and its answer, how many different ones there had been when it last came.
  const seen = new Map<string, number>();
  const mistakes = new Map<string, number>();
  let isStuck = false;

  return {
    isWasted(call, answer, isFaulty) {
      const key = JSON.stringify([call, steadyText(answer)]);
      // Nothing new has happened since, so this also catches a circle of several calls.
      const isRepeat = seen.get(key) === seen.size;
      seen.set(key, seen.has(key) ? seen.size : seen.size + 1);
      if (!isFaulty && !isRepeat) return false;

      // A call that went well counts from when it is first made again.
      const timesBefore = mistakes.get(key) ?? (isFaulty ? 0 : 1);
      mistakes.set(key, timesBefore + 1);
      isStuck = timesBefore + 1 === mostSameMistakes;
      return true;
    },
    isStuck: () => isStuck,
    allowRepeats: () => seen.clear(),
  };
}
