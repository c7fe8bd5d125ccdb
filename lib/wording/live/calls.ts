import { type Fate, triggerLimits } from "../../domain/live/trigger";
import { capitalised, count } from "../count";

export function callsSentence({
  queued,
  merged,
  dropped,
  replayed,
  refused,
  waiting,
}: Record<Fate | "waiting", number>): string {
  const [all, turnedAway] = [queued + merged + dropped + replayed + refused, replayed + refused];
  if (all === 0) return "No call has come in the last seven days.";
  return [
    `In the last seven days we got ${count(all, "call")}.`,
    queued < all && `We took ${count(queued, "call")} to work on.`,
    merged > 0 && `We joined ${count(merged, "call")} to one that was just the same.`,
    dropped > 0 && `We dropped ${count(dropped, "call")}, as the line was full. It holds ${triggerLimits.queue}.`,
    turnedAway > 0 && `We refused ${count(turnedAway, "call")} as not signed, sent twice, too large or not clear.`,
    waiting > 0 &&
      `${capitalised(count(waiting, "call is", "calls are"))} in line now. We take up to ${triggerLimits.startsAMinute} a minute.`,
  ]
    .filter(Boolean)
    .join(" ");
}
