import { readSteps } from "../../browser/grammar/read-steps";
import { writeStep } from "../../browser/grammar/write-step";
import { verbOf } from "../../browser/verbs";
import { accountWords } from "../../browser/verbs/phrases/account-words";
import type { AuditPayload } from "../../domain/audit";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import type { AppSettings } from "../../domain/projects/app-settings";
import { transact } from "../../store/database/database";
import { findProject } from "../../store/projects/projects";
import { readTestSettings } from "../../wording/typed/test-settings";
import { tooLong } from "../../wording/typed/too-long";
import { checkCommand } from "../goals/draft/check-text";
import { changeSettings } from "./change-project-settings";

type Typed<Name extends string> = Record<Name, string>;

/** With no start command, we go by what we find in the app's files. */
export async function setAppCommands(projectId: string, typed: Typed<"start" | "seed">): Promise<Result> {
  const [start, seed] = [checkCommand(typed.start), checkCommand(typed.seed)];
  if (!start.ok) return start;
  if (!seed.ok) return seed;
  const commands = { start: start.value, seed: seed.value };
  return change(projectId, commands, commands);
}

/** The audit log gets their names alone. */
export async function setTestSettings(projectId: string, typed: string): Promise<Result> {
  const variables = readTestSettings(typed);
  if (!variables.ok) return variables;
  return change(projectId, { testSettings: Object.keys(variables.value) }, { variables: variables.value });
}

/** With it, copies get no stand-in, and reach the real service where its host is allowed. */
export function setUsesLiveServices(projectId: string, usesLiveServices: boolean): Promise<Result> {
  return change(projectId, { usesLiveServices }, { usesLiveServices });
}

/** The page is never sent the password, so an empty one means the one that is saved. */
export function setTestAccount(projectId: string, typed: Typed<"username" | "password" | "steps">): Promise<Result> {
  return transact(async () => {
    const saved = (await findProject({ id: projectId }))?.appSettings.account;
    const [username, password] = [typed.username.trim(), typed.password || saved?.password];
    if (!username)
      return fail("The user name is empty.", "Type the name or email that the test account signs in with.");
    if (!password) return fail("The password is empty.", "Type the password of the test account.");
    if (Math.max(username.length, password.length) > limits.accountCharacters)
      return tooLong("The user name or password", limits.accountCharacters);
    const steps = checkSignInSteps(typed.steps, { username, password });
    if (!steps.ok) return steps;
    return change(projectId, { testAccount: username }, { account: { username, password, steps: steps.value } });
  });
}

export function removeTestAccount(projectId: string): Promise<Result> {
  return change(projectId, { testAccount: null }, { account: null });
}

/** Steps are shown again, so a password that is spelt out in one gives way to the words that stand for it. */
function checkSignInSteps(typed: string, { username, password }: Typed<"username" | "password">): Result<string[]> {
  const most = limits.steps * limits.stepCharacters;
  if (typed.length > most) return tooLong("The list of steps", most);
  const { steps, faults } = readSteps([typed], { mustCheck: false });
  const [fault] = faults;
  if (fault) {
    const next = fault.suggestion ? `Did you mean this? ${fault.suggestion}` : "Change that step, then save again.";
    return fail(`Step ${fault.step}: ${fault.sentence}`, next);
  }
  const standsFor = new Map<string, string>([
    [username, accountWords.username],
    [password, accountWords.password],
  ]);
  const replace = (text: string): string => standsFor.get(text) ?? text;
  return ok(steps.map((step) => writeStep(Object.assign(step, verbOf(step).replaceTyped?.(step, replace)))));
}

function change(projectId: string, payload: AuditPayload, fields: Partial<AppSettings>): Promise<Result> {
  return changeSettings(projectId, payload, ({ appSettings }) => ({ appSettings: { ...appSettings, ...fields } }));
}
