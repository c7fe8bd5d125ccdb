import { z } from "zod";
import type { WorkingFiles } from "../../checkout/files/working-files";
import { blocks, isMinor } from "../../domain/gates/verdict";
import { type Criterion, checkDetail, filesOf, setUpsOf } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { budgets } from "../../domain/goals/supervision";
import { disputeSchema, filesNeededLater, standingAttempt, type Task } from "../../domain/goals/task";
import type { BriefPicture } from "../builder";
import { runRole, type TurnContext, type TurnEnd, type TurnResult } from "../run-role";
import { addPackage } from "../tools/add-package";
import { askOwner } from "../tools/ask-owner";
import { editingTools } from "../tools/editing-tools";
import { readingTools } from "../tools/reading-tools";
import { runCommand } from "../tools/run-command";
import type { Allowance } from "../tools/tool";
import { brief, commandsOfGoal, describeProject, describeReported, listCriteria, listHints } from "./brief";
import { loadPictures, referenceOf } from "./brief-pictures";
import { describeRunning } from "./describe-running";
import { describeFailures } from "./feedback";
import { describeLessons } from "./lessons";
import { showNamedFiles } from "./named-files";
import { describeSetUps } from "./steps-guide";

const instructions = `You do one task of a goal, in a copy of the owner's app. Do that task and nothing else.
Before writing code, climb this ladder and stop at the first yes: is it needed at all? is it already in the project? is it in
the standard library? is it in an installed package? Only then write the smallest new code, in the project's style.
A new package is the last resort: add_package vets and installs it. Some things need the owner's approval: such a call ends your turn, so ask for nothing that you can do without.
If the task cannot be done without something that the owner declined, say why in finish, under cannot_continue.
Saying that you are done counts for nothing. The project's own commands and the criteria's checks are run afterwards, and
whatever passed before must still pass. Never delete, skip or weaken a test to get by.
Only where the goal itself makes a test wrong or obsolete, change or remove it and set retires_tests in finish: the owner decides.
Promises are what the owner accepted earlier, and are checked too. Only where the goal itself contradicts one, give its number in
finish, under ends_promises: the owner decides. Renaming or moving what its steps use ends none: the steps follow. The app is
compared before and after, so lose nothing that the goal does not ask you to. Pages are measured on a phone and a desktop: contrast of 4.5 to 1, text of 12px,
targets of 24px, no sideways scroll, no console errors.
The work is also scanned for security flaws, keys, copied and unused code, and read by a reviewer. Suppression comments do nothing.
The files of checks are restored before each run. A try may run ${budgets.commands} commands, change ${budgets.files} files that its task does not name, and
make ${budgets.outside} calls to the outside, such as add_package. One more ends it.
If a check that the tester wrote is itself wrong, say why in finish, under disputes: a fresh tester will judge it.
The engine commits your work. The summary in finish is shown to the owner, who cannot read code: one or two plain sentences.
Under warning, tell them of anything that does not work for real yet, or that they must do themselves.`;

const answerSchema = z.object({
  summary: z.string().default(""),
  disputes: z.array(disputeSchema.omit({ ours: true })).default([]),
  retires_tests: z.boolean().default(false),
  ends_promises: z.array(z.number()).default([]),
  warning: z.string().optional(),
  cannot_continue: z.string().optional(),
});
export type ImplementerAnswer = z.infer<typeof answerSchema>;

const besideOthers =
  "Earlier tasks are being built at the same time, in other copies. Leave their files and their criteria alone: the work is combined afterwards.";

export const rejectionHeading = "Why the last attempt was rejected";

/** A fresh context each time: what the implementer needs of the past is in the brief. */
export async function implement(
  turnContext: TurnContext,
  goal: Goal,
  task: Task,
  allowance: Allowance,
  past: { goal: Goal; history: string; rejection: string | undefined },
): Promise<TurnResult<TurnEnd<ImplementerAnswer>>> {
  const { files } = turnContext.checkout;
  const criteria = activeCriteria(goal);
  const checkFiles = criteria.flatMap(({ check }) => filesOf(check).map(({ path }) => path));
  return runRole(turnContext, {
    role: "implementer",
    instructions,
    brief: brief({
      "Your task": `Task ${task.number} of ${goal.tasks.length}: ${task.title}${task.files.length > 0 ? `\nFiles: ${task.files.join(", ")}` : ""}`,
      "Other tasks": turnContext.isAhead ? besideOthers : undefined,
      "How to do it": task.guidance ?? undefined,
      "Earlier tries failed and are gone. Take this approach": task.newApproach ?? undefined,
      "The owner's goal": goal.text,
      ...describeReported(goal),
      "Criteria that this task serves": criteria
        .filter(({ number }) => task.criteria.includes(number))
        .map(withCheck)
        .join("\n"),
      "The goal's other criteria": listCriteria(criteria.filter(({ number }) => !task.criteria.includes(number))),
      "No longer asked for, so build nothing for these": listCriteria(
        goal.criteria.filter(({ withdrawn }) => withdrawn),
      ),
      "Promises, which must stay true": listPromises(goal),
      "The owner's hints": listHints(goal.hints),
      ...(await describeLessons(goal)),
      "Earlier tries at this task": past.history,
      [rejectionHeading]: past.rejection ?? (await finalFailure(files, goal)),
      ...describeRunning(goal.workspace?.spec),
      ...(await describeProject(files, commandsOfGoal(goal))),
      ...(await showNamedFiles(files, [goal.text, ...task.files])),
    }),
    pictures: [...(await referenceOf(goal)), ...(await picturesOfFailures(past.goal))],
    tools: [...readingTools, ...editingTools, runCommand, addPackage, askOwner],
    task: task.number,
    allowance,
    filesNeededLater: filesNeededLater(goal, task),
    finish: { input: answerSchema },
    whyReadOnly: async (file) =>
      checkFiles.includes(file) ? `${file} belongs to a check, and is restored before each run.` : null,
  });
}

function withCheck({
  number,
  text,
  check,
  takesOut,
}: Pick<Criterion, "number" | "text" | "check" | "takesOut">): string {
  if (check && takesOut !== undefined)
    return `${number}. ${text}\n   The owner no longer wants it, whatever the goal says. Remove what earlier tasks added for it, and nothing else. This check must then FAIL, and we remove its test: ${checkDetail(check)}`;
  if (check?.kind === "by-eye")
    return `${number}. ${text}\n   The owner judges this by eye, from pictures of the pages.`;
  const author = check && "author" in check ? check.author : "engine";
  const how = check?.kind === "steps" ? "Checked in a browser" : "Checked";
  const keeps = check?.kind === "steps" && check.mustKeep ? " What is entered must really be stored or sent." : "";
  return `${number}. ${text}\n   ${how} by (written by the ${author}): ${check && checkDetail(check)}${keeps}\n${describeSetUps(setUpsOf(check))}`.trim();
}

const mostPromisesShown = 40;

/** By their place in the goal's list. A long list shows the newest, and any that the last try broke. */
function listPromises({ promises, attempts }: Goal): string {
  const failures = attempts.at(-1)?.verdicts.flatMap(({ findings }) => findings.map(({ headline }) => headline)) ?? [];
  return promises
    .map((promise, index) => ({ ...promise, number: index + 1 }))
    .filter(({ before, retired }) => before.outcome === "green" && !retired)
    .flatMap((promise, index, { length }) => {
      if (failures.some((headline) => headline.includes(promise.text))) return withCheck(promise);
      return index >= length - mostPromisesShown ? `${promise.number}. ${promise.text}` : [];
    })
    .join("\n");
}

const mostPicturesOfFailures = 3;

function picturesOfFailures({ attempts }: Goal): Promise<BriefPicture[]> {
  const failures =
    standingAttempt(attempts)
      ?.verdicts.filter(blocks)
      .flatMap(({ findings }) => findings) ?? [];
  const shown = [...failures.filter((finding) => !isMinor(finding)), ...(attempts.at(-1)?.scan?.sights ?? [])]
    .filter(({ picture }) => picture)
    .slice(0, mostPicturesOfFailures);
  return loadPictures(shown.map(({ headline, picture }) => ({ caption: `The page where: ${headline}`, id: picture })));
}

async function finalFailure(files: WorkingFiles, { finalCheck }: Goal): Promise<string | undefined> {
  if (!finalCheck?.verdicts.some(blocks)) return undefined;
  const failures = await describeFailures(files, finalCheck.verdicts);
  return `The finished work failed the final check, which runs every gate on a clean checkout, where ignored files do not exist.\n${failures}`;
}
