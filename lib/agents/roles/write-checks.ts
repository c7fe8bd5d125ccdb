import { z } from "zod";
import type { Criterion } from "../../model/criterion";
import { checkDetail, filesOf } from "../../model/criterion";
import { isTestFile } from "../../model/file-kinds";
import type { Goal } from "../../model/goal";
import { editingTools } from "../../tools/editing-tools";
import { readingTools } from "../../tools/reading-tools";
import { runCommand } from "../../tools/run-command";
import { readFileAt } from "../../workspace/git";
import { requireAnswer, type Site, type TurnResult } from "../run-role";
import { brief, describeProject, listCriteria, listHints } from "./brief";

const instructions = `You write the checks that will prove a goal, before anyone builds it. You never change the app.
For each criterion, write one new test file of its own, where the project keeps its tests and in their style, so that it also
passes the project's linter. With no test framework, write a stand-alone script under checks/ that exits non-zero on failure
and needs no package. A check exercises real behaviour through the app's public surface, assuming as little as it can about
how the work will be done. It must fail today because the behaviour is missing, and pass once it is there. There is no network.
Call finish with checks: for each criterion its number, its file, and a shell command that runs that file alone.`;

const answerSchema = z.object({
  summary: z.string().default(""),
  checks: z.array(z.object({ criterion: z.number(), file: z.string(), command: z.string().trim().min(1) })).default([]),
});
export type NamedCheck = z.infer<typeof answerSchema>["checks"][number];

export type TesterJob = {
  criteria: Criterion[];
  /** A doubt about the check that the one criterion has now: the implementer's, or our own. */
  dispute?: { reason: string; ours: boolean };
  review: (checks: NamedCheck[]) => Promise<string | null>;
};

/** The tester sees the criteria and the app as it was, never the new code. */
export async function writeChecks(
  site: Site,
  goal: Goal,
  { criteria, dispute, review }: TesterJob,
): Promise<TurnResult<unknown>> {
  const { folder } = site.enclosure;
  return requireAnswer(site, {
    role: "tester",
    instructions,
    brief: brief({
      "Your job": dispute ? judgeDispute(criteria[0], dispute) : "Write a check for each criterion.",
      "The owner's goal": goal.text,
      Criteria: listCriteria(criteria),
      "The owner's hints": listHints(goal.hints),
      ...(await describeProject(folder, goal.workspace?.commands)),
    }),
    tools: [...readingTools, ...editingTools, runCommand],
    finish: { input: answerSchema, review: ({ checks }) => review(checks) },
    whyReadOnly: async (file) => {
      if (!isTestFile(file))
        return "you may only write test files: under test/, tests/ or checks/, or named like *.test.js or test_*.py.";
      return (await readFileAt(folder, "HEAD", file)) === null
        ? null
        : `${file} is an existing test. Write a new file.`;
    },
  });
}

function judgeDispute(criterion: Criterion | undefined, { reason, ours }: NonNullable<TesterJob["dispute"]>): string {
  const files = filesOf(criterion?.check)
    .map(({ path }) => path)
    .join(", ");
  return `Judge a disputed check. Another tester wrote ${files}, run by: ${criterion?.check && checkDetail(criterion.check)}
${ours ? `It proves nothing. ${reason} Make it assert the results of real behaviour.` : `The implementer says that it is wrong, and may only be looking for an easier one: ${JSON.stringify(reason)}`}
Compare the check with the criterion. If it is right, call finish with no checks. If it is wrong, repair it without making it
weaker than the criterion, and name it in finish.`;
}
