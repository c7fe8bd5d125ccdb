import { z } from "zod";
import type { CheckRun, StepsCheck } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { runRole, type TurnContext, type TurnResult } from "../run-role";
import { readingTools } from "../tools/reading-tools";
import { brief, describeProject, listCriteria } from "./brief";
import { describeSetUps, stepWords } from "./steps-guide";

const instructions = `Someone else has changed the owner's app, and the steps that check some of its promises no longer find their way.
A promise is the owner's sentence. Its steps are only today's way to check it. You change nothing; the tools show the app as it is now.
Where the goal called for renaming or moving what the steps use, and the app still does all that the sentence says, give new
steps that differ as little as they can. They must check all that the old ones did, and still fail if the promise is broken.
A sentence that uses the old name is given the new one for you.
Where the app has lost something that the promise needs, or the goal did not call for the change, leave that promise out: the work goes back.
Call finish with promises: for each its number, all its steps, and any of its set-ups whose steps must change. The owner will read them.`;

const movedSchema = z.object({
  promise: z.number(),
  steps: z.array(z.string()).min(1),
  setups: z.array(z.object({ name: z.string(), steps: z.array(z.string()) })).default([]),
});
export type MovedSteps = z.infer<typeof movedSchema>;

type Job = {
  lost: { text: string; check: StepsCheck; run: CheckRun }[];
  hasAccount: boolean;
  review: (moved: MovedSteps[]) => Promise<string | null>;
};

/** A fresh tester, who never sees the implementer's account. */
export function followPromises(turnContext: TurnContext, goal: Goal, job: Job): Promise<TurnResult<unknown>> {
  const described = job.lost.map(({ text, check, run }, index) =>
    [`${index + 1}. ${text}`, ...check.steps, describeSetUps(check.setUps ?? []), `What happens now: ${run.excerpt}`]
      .filter(Boolean)
      .join("\n"),
  );
  return describeProject(turnContext.checkout.files, undefined).then((project) =>
    runRole(turnContext, {
      role: "tester",
      instructions: `${instructions}\n${stepWords(job)}`,
      brief: brief({
        "Your job": "Bring the steps of these promises up to date, where the app still keeps them.",
        "The owner's goal": goal.text,
        Criteria: listCriteria(activeCriteria(goal)),
        Promises: described.join("\n\n"),
        ...project,
      }),
      tools: readingTools,
      finish: {
        input: z.object({ summary: z.string().default(""), promises: z.array(movedSchema).default([]) }),
        review: ({ promises }) => job.review(promises),
      },
    }),
  );
}
