import { limits } from "../../domain/goals/limits";
import { count, quoted } from "../count";
import type { ProposalWording, SubjectOf } from "./wording";

/** Keeping a step that ends a promise is no routine yes, so every part of the question says so. */
export function withEndedPromises(
  words: ProposalWording,
  { endsPromises = [] }: SubjectOf<"keep-task">,
): ProposalWording {
  if (endsPromises.length === 0) return words;
  const promises = count(endsPromises.length, "promise");
  const named = new Intl.ListFormat("en-GB").format(
    endsPromises.map((text) => quoted(text, limits.criterionCharacters)),
  );
  return {
    ...words,
    question: `May this work end ${promises} that you accepted?`,
    effect: `${words.effect} It retires ${promises}: ${named}.`,
    reason: "What you accepted must stay true, unless you say that it may end.",
    risk: `Once you add this work, your app stops doing what was promised. We stop checking it on later work. ${words.risk}`,
    undo: "Yes. A promise stands until you add the work to your app. After that, you can bring it back on the project’s page.",
    recommendation: "Say yes only if you meant your app to stop doing this. If not, send it back.",
    approveLabel: `Keep the work and retire the ${endsPromises.length === 1 ? "promise" : "promises"}`,
  };
}
