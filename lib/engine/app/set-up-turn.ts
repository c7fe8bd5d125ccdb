import type { Builder } from "../../agents/builder";
import { proposesNothing, type SetUpAnswer } from "../../agents/roles/proposed-set-up/answer";
import { type Grounds, vetProposal } from "../../agents/roles/proposed-set-up/vet-proposal";
import { mostTrials, proposeSetUp } from "../../agents/roles/set-up";
import type { TurnContext, TurnResult } from "../../agents/run-role";
import { readAll } from "../../checkout/stacks/project-files";
import { actions } from "../../domain/actions/action-table";
import { fail, ok, type Problem } from "../../domain/problem";
import type { FirstPage } from "../../domain/projects/first-page";
import type { SetUp, SetUpFinding } from "../../domain/projects/set-up";
import { redact } from "../../domain/secrets/redact";
import { act } from "../../policy/approvals/act";
import { loadPolicy } from "../../policy/approvals/load-policy";
import { updateProject } from "../../store/projects/projects";
import { isReservedName } from "../../wording/typed/test-settings";
import type { Repository } from "../computer";
import { type Passed, type TrialGround, trySetUp } from "./set-up-trial";

/** `details` is what the last proposal or the model ran into. */
export type SetUpOutcome =
  ({ kind: "accepted"; setUp: SetUp } & Passed) | SetUpFinding | { kind: "no-answer"; details?: string };

/** A wrong key, a wrong model or an empty account, which the owner can mend. */
const isOwnersToMend = /^HTTP 40[1-4]\b|API.key/i;

/** One turn of the builder, whose proposals are tried as they come. One that works is stored with the project. */
export async function takeSetUpTurn(
  turnContext: TurnContext,
  ground: TrialGround,
  job: { firstPage: FirstPage; wantsSample: boolean },
): Promise<TurnResult<SetUpOutcome>> {
  const { order, computer, repository } = ground;
  const { appSettings, sharedFiles, setUp: current } = order.project;
  const detected = await computer.openCheckout({ ...order, project: { ...order.project, setUp: null } }).spec();
  const files = await turnContext.checkout.files.asProject(sharedFiles);
  const grounds = {
    files,
    detected,
    appSettings,
    policy: await loadPolicy({ ...turnContext, copy: turnContext.checkout.folder }),
  };
  const turn: { outcome: SetUpOutcome; trials: number; upset?: Problem; metOutage?: boolean } = {
    outcome: { kind: "no-answer" },
    trials: 0,
  };

  const review = async (answer: SetUpAnswer): Promise<string | null> => {
    const finding = await findingIn(answer, grounds);
    if (typeof finding === "string") return finding;
    if (finding) turn.outcome = finding;
    if (finding || proposesNothing(answer) || turn.trials >= mostTrials) return null;
    const setUp = await vetProposal(answer, grounds);
    if (Array.isArray(setUp)) return setUp.join("\n");
    const trial = await trySetUp(ground, setUp);
    if ("upset" in trial) turn.upset = trial.upset;
    else if ("look" in trial) turn.outcome = { kind: "accepted", setUp, ...trial };
    if (!("refusal" in trial)) return null;
    const details = redact(trial.refusal);
    turn.outcome = { kind: "no-answer", details };
    const left = mostTrials - ++turn.trials;
    return `${details}\n\n${left > 0 ? `Proposals left: ${left}.` : "No more will be tried. Call finish, with the cause if you know it."}`;
  };
  const builder: Builder = (assignment) =>
    turnContext.builder({
      ...assignment,
      waitOut: async (outage) => {
        turn.metOutage = !(await assignment.waitOut(outage));
        return !turn.metOutage;
      },
    });
  const ended = await proposeSetUp({ ...turnContext, builder }, { ...job, detected, current, review });

  if (turn.upset) return { ok: false, problem: turn.upset };
  if (turn.outcome.kind === "accepted") return keep(turnContext, repository, turn.outcome);
  if (ended.ok) return ok(turn.outcome);
  const { problem, reason } = ended;
  const mustStop = !problem?.details || reason || turn.metOutage || isOwnersToMend.test(problem.details);
  return mustStop ? ended : ok({ kind: "no-answer", details: `${problem.cause}\n${problem.details}` });
}

/** A string is a correction. The names reach the owner, so each must be one that the app reads. */
async function findingIn(answer: SetUpAnswer, { files, detected }: Grounds): Promise<SetUpFinding | string | null> {
  const names = answer.only_owner_can_give;
  if (names.length === 0) return answer.fault_in_own_code ? { kind: "own-code" } : null;
  const unlisted = names.filter((name) => !detected.settings.some((setting) => setting.name === name));
  const code =
    unlisted.length > 0
      ? await readAll(
          files,
          files.paths.filter((file) => /\.([cm]?[jt]sx?|py|php|rb|vue|svelte)$/.test(file)),
        )
      : [];
  const unread = unlisted.find(
    (name) => isReservedName(name) || !code.some((text) => text.toLowerCase().includes(name.toLowerCase())),
  );
  return unread ? `The app reads no setting named ${unread}.` : { kind: "needs-owner", names };
}

async function keep(
  { projectId, goalId }: TurnContext,
  repository: Repository,
  accepted: Extract<SetUpOutcome, { kind: "accepted" }>,
): Promise<TurnResult<SetUpOutcome>> {
  const { setUp } = accepted;
  const { starts, tables, sample, settings } = setUp;
  const payload = {
    setUp: "kept",
    runs: [...starts, tables.command, sample.command].flatMap((each) => each?.command ?? []),
    madeUp: Object.keys(settings),
    skipped: tables.skippedFiles,
    accounts: sample.accounts.map(({ email }) => email),
  };
  const action = { actionId: actions.writeLessons.id, actor: "engine", projectId, goalId, payload } as const;
  const spec = await repository.findSpec(setUp);
  const acted = await act(action, () => updateProject(projectId, { setUp, spec }));
  return acted.status === "done"
    ? ok(accepted)
    : fail(
        "Your rules do not let us write down how your app runs.",
        `Change the rule “${actions.writeLessons.title}”, then try again.`,
        { remedy: "rules" },
      );
}
