import { readSteps } from "../../browser/grammar/read-steps";
import { stepExtras, stepVocabulary } from "../../browser/grammar/vocabulary";
import { needsAccount } from "../../browser/verbs";

/** From the list that the owner's editor shows, so that the two cannot drift apart. */
export function stepsGuide({ hasAccount }: { hasAccount: boolean }): string {
  const entries = [...stepVocabulary, ...stepExtras].filter(
    ({ example }) => hasAccount || !readSteps([example]).steps.some(needsAccount),
  );
  return `Steps are a list of lines, in these words and no others:
${entries.map(({ example, meaning }) => `- ${example}: ${meaning}`).join("\n")}
Each check starts with a new visitor and fresh data. Name things by the words that a visitor sees, in quotes, never by a selector.
Use the app's real names for what exists today, and the owner's words for what is new. End with See or Do not see.
The steps must fail today because the behaviour is missing, and pass once it is there. They will be run on all later work
too, so check what the criterion says and nothing that is likely to change.`;
}
