import { z } from "zod";
import { readSteps } from "../../browser/grammar/read-steps";
import { stepExtras, stepVocabulary } from "../../browser/grammar/vocabulary";
import { needsAccount } from "../../browser/verbs";
import { isDatabase } from "../../checkout/services/known";
import type { CheckSetUp } from "../../domain/goals/check-set-up";
import { limits } from "../../domain/goals/limits";
import { type Service, sampleAccountSchema } from "../../domain/projects/app-spec";
import { hashNames } from "./proposed-set-up/password-hashes";

export const writtenSetUpSchema = z.object({
  name: z.string().trim().min(1).max(limits.nameCharacters),
  steps: z.array(z.string()).default([]),
  sql: z.string().default(""),
  accounts: z.array(sampleAccountSchema).max(10).default([]),
  is_sample: z.boolean().default(false),
});
export type WrittenSetUp = z.infer<typeof writtenSetUpSchema>;

export type PagesOfApp = { hasAccount: boolean };

/** From the list that the owner's editor shows, so that the two cannot drift apart. */
export function stepWords({ hasAccount }: PagesOfApp): string {
  const entries = [...stepVocabulary, ...stepExtras].filter(
    ({ example }) => hasAccount || !readSteps([example]).steps.some(needsAccount),
  );
  return `Steps are a list of lines, in these words and no others:
${entries.map(({ example, meaning }) => `- ${example}: ${meaning}`).join("\n")}`;
}

const sampleRows = `Give it sql, which runs first, for rows that are quicker to insert than to enter. There, {{bcrypt:password}} becomes a hash
(also ${hashNames.slice(1).join(", ")}). Supabase accounts need only be listed: do not sign them up too.`;

export function stepsGuide(pages: PagesOfApp, services: Service[] = []): string {
  return `${stepWords(pages)}
Each check starts with a new visitor and fresh data. Name things by the words that a visitor sees, in quotes, never by a selector.
Use the app's real names for what exists today, and the owner's words for what is new. End with a line that checks.
The steps must fail today because the behaviour is missing, and pass once it is there. They will be run on all later work
too, so check what the criterion says and nothing that is likely to change. Show that what is saved is still there after a reload.
Keep a check to about eight lines. Put what only leads up to it in a set-up, under setups in finish, and begin with Start with.
A set-up has a name in the owner's words, such as "a full class", and steps, best ending with Open. List the accounts that it makes, one for each role, with
made-up addresses at example.test. Listing makes none: its steps must sign them up. Sign in as then finds the app's own form. ${services.some(isDatabase) ? `${sampleRows} ` : ""}Set is_sample on the one that shows the app in typical use:
pages are measured and previewed with it.
For a matter of taste, such as "looks professional", invent no check: set by_eye, and the owner is asked to judge it.`;
}

export function describeSetUps(setUps: CheckSetUp[]): string {
  return setUps
    .slice(0, 20)
    .map(({ name, steps, sql, accounts = [] }) => {
      const makes =
        accounts.length > 0 ? ` It makes the accounts ${accounts.map((each) => each.name).join(", ")}.` : "";
      return `- The set-up "${name}": ${[sql?.slice(0, 600), ...steps].filter(Boolean).join("; ")}.${makes}`;
    })
    .join("\n");
}
