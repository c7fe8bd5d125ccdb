import { z } from "zod";
import { isTestFile } from "../../domain/file-kinds";
import type { CheckSetUp } from "../../domain/goals/check-set-up";
import { type Criterion, checkDetail, filesOf } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { requireAnswer, type TurnContext, type TurnResult } from "../run-role";
import { editingTools } from "../tools/editing-tools";
import { readingTools } from "../tools/reading-tools";
import { runCommand } from "../tools/run-command";
import { brief, commandsOfGoal, describeProject, describeReported, listCriteria, listHints } from "./brief";
import { describeRunning } from "./describe-running";
import { describeSetUps, type PagesOfApp, stepsGuide, writtenSetUpSchema } from "./steps-guide";

const instructions = (
  network: string,
): string => `You write the checks that will prove a goal, before anyone builds it. You never change the app.
For each criterion, write one new test file of its own, where the project keeps its tests and in their style, so that it also
passes the project's linter. With no test framework, write a stand-alone script under checks/ that exits non-zero on failure
and needs no package. A check exercises real behaviour through the app's public surface, assuming as little as it can about
how the work will be done. It must fail today because the behaviour is missing, and pass once it is there. ${network}
A check that dies of a fault of its own, such as a missing helper, is broken and not failing. If one fakes an outside service, name
that under fakes. For a matter of taste, or what only a person can judge, write nothing and set by_eye.
Call finish with checks: for each criterion its number, its file, and a shell command that runs that file alone.`;

const onlyStandIns =
  "There is no network, but for the stand-ins that the brief names: a check reaches them through the app's own settings.";

const preferSteps = `This app has pages. Where a visitor can see that a criterion is true, write no file: give it steps instead, which the owner
can read, and which we run in a real browser. In finish, such a check is its number and steps.`;

const answerSchema = z.object({
  summary: z.string().default(""),
  checks: z
    .array(
      z.object({
        criterion: z.number(),
        file: z.string().default(""),
        command: z.string().trim().default(""),
        steps: z.array(z.string()).default([]),
        fakes: z.array(z.string()).max(5).default([]),
        by_eye: z.boolean().default(false),
      }),
    )
    .default([]),
  setups: z.array(writtenSetUpSchema).max(10).default([]),
  warning: z.string().optional().describe("Anything that the owner must know these checks do not show"),
});
export type TesterAnswer = z.infer<typeof answerSchema>;
export type NamedCheck = TesterAnswer["checks"][number];

export type TesterJob = {
  criteria: Criterion[];
  /** Null where the app has no pages. */
  pages: PagesOfApp | null;
  setUps: CheckSetUp[];
  /** A doubt about the check that the one criterion has now: the implementer's, or our own. */
  dispute?: { reason: string; ours: boolean };
  review: (answer: TesterAnswer) => Promise<string | null>;
};

/** The tester sees the criteria and the app as it was, never the new code. */
export async function writeChecks(
  turnContext: TurnContext,
  goal: Goal,
  { criteria, pages, setUps, dispute, review }: TesterJob,
): Promise<TurnResult<unknown>> {
  const { files, history } = turnContext.checkout;
  const spec = goal.workspace?.spec;
  const job = instructions(spec?.services.length ? onlyStandIns : "There is no network.");
  return requireAnswer(turnContext, {
    role: "tester",
    instructions: pages ? `${job}\n\n${preferSteps}\n${stepsGuide(pages, spec?.services)}` : job,
    brief: brief({
      "Your job": dispute ? judgeDispute(criteria[0], dispute) : "Write a check for each criterion.",
      "The owner's goal": goal.text,
      ...describeReported(goal),
      Criteria: listCriteria(criteria),
      ...describeNamed(goal, setUps),
      "The owner's hints": listHints(goal.hints),
      ...describeRunning(spec),
      ...(await describeProject(files, commandsOfGoal(goal))),
    }),
    tools: [...readingTools, ...editingTools, runCommand],
    finish: { input: answerSchema, review },
    whyReadOnly: async (file) => {
      if (!isTestFile(file))
        return "you may only write test files: under test/, tests/ or checks/, or named like *.test.js or test_*.py.";
      return (await history.readAt("HEAD", file)) === null ? null : `${file} is an existing test. Write a new file.`;
    },
  });
}

const onlySteps = `You draft the browser steps that will prove a goal, before anyone builds it. The owner, who cannot read code, will read and
edit them. Read the app to learn what its pages, buttons and boxes are called. Call finish with checks: for each criterion that a
visitor can see is true, its number and steps. Leave out any other criterion: it will get a test later.`;

/** Before the goal starts. The tester only reads. */
export async function writeSteps(
  turnContext: TurnContext,
  goal: Goal,
  { criteria, pages, setUps, review }: TesterJob,
): Promise<TurnResult<unknown>> {
  return requireAnswer(turnContext, {
    role: "tester",
    instructions: `${onlySteps}\n${stepsGuide(pages ?? { hasAccount: false }, goal.workspace?.spec.services)}`,
    brief: brief({
      "Your job": "Draft steps for each criterion that can be seen.",
      "The owner's goal": goal.text,
      ...describeReported(goal),
      Criteria: listCriteria(criteria),
      ...describeNamed(goal, setUps),
      ...(await describeProject(turnContext.checkout.files, undefined)),
    }),
    tools: readingTools,
    finish: { input: answerSchema, review },
  });
}

function describeNamed({ files, workspace }: Goal, setUps: CheckSetUp[]): Record<string, string> {
  return {
    "Set-ups that steps can start with": describeSetUps(setUps),
    "Sample accounts that every check has": (workspace?.spec.sample.accounts ?? []).map(({ name }) => name).join(", "),
    "The owner's files, which steps can upload by name": files.map(({ name }) => JSON.stringify(name)).join(", "),
  };
}

function judgeDispute(criterion: Criterion | undefined, { reason, ours }: NonNullable<TesterJob["dispute"]>): string {
  const files = filesOf(criterion?.check)
    .map(({ path }) => path)
    .join(", ");
  return `Judge a disputed check. Another tester wrote ${files ? `${files}, run by` : "these steps"}: ${criterion?.check && checkDetail(criterion.check)}
${ours ? `It proves nothing. ${reason} Make it assert the results of real behaviour.` : `The implementer says that it is wrong, and may only be looking for an easier one: ${JSON.stringify(reason)}`}
Compare the check with the criterion. If it is right, call finish with no checks. If it is wrong, repair it without making it
weaker than the criterion, and name it in finish.`;
}
