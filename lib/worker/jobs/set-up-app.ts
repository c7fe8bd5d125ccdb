import { existsSync } from "node:fs";
import { projectLedger } from "../../agents/ledger";
import { getReady } from "../../check-up/look/get-ready";
import { keepLook } from "../../check-up/look/keep-look";
import { mayRun } from "../../check-up/look/may-run";
import { lookAtApp } from "../../checkout/first-page/look-at-app";
import { orderFor } from "../../checkout/order-for";
import { actions } from "../../domain/actions/action-table";
import { fail, ok, type Result, unexpected } from "../../domain/problem";
import type { FirstPage } from "../../domain/projects/first-page";
import { commandsOf } from "../../domain/projects/part-commands";
import type { Project } from "../../domain/projects/project";
import { withFinding } from "../../engine/app/set-up-finding";
import { takeSetUpTurn } from "../../engine/app/set-up-turn";
import { resolveCommit } from "../../git/git";
import { act } from "../../policy/approvals/act";
import { inHome } from "../../store/paths";
import { findProject, updateProject } from "../../store/projects/projects";
import { setUpSentences } from "../../wording/projects/set-up-words";
import { localParts } from "../local-parts";

/** The set-up turn that the owner asked for, with no goal. One that a shutdown cut short is taken again by the next worker. */
export async function setUpApp(projectId: string, shutdown: AbortSignal): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (project?.look?.phase !== "set-up") return ok();
  // They asked for it in person.
  const action = { actionId: actions.startBuilder.id, actor: "owner", projectId, goalId: null } as const;
  const acted = await act({ ...action, payload: { step: "set-up" } }, () => setUp(project, shutdown).catch(unexpected));
  if (shutdown.aborted) return ok();
  const result =
    acted.status === "done"
      ? acted.value
      : fail("Your rules do not let us start the builder.", "Change that rule, then try again.", { remedy: "rules" });
  const look = (await findProject({ id: projectId }))?.look;
  if (!result.ok && look) await updateProject(projectId, { look: { ...look, phase: null, problem: result.problem } });
  return result;
}

async function setUp(project: Project, signal: AbortSignal): Promise<Result> {
  const confined = await mayRun(project);
  if (!confined.ok) return confined;
  const commit = await resolveCommit(project.folder, "HEAD");
  if (!commit)
    return fail("We cannot find a saved version of your app.", "Check that its folder is in place, then try again.");
  const order = orderFor(project, inHome("work", `${project.id}-set-up`), confined.value);
  const { computer, chooseBuilder } = localParts;
  const checkout = computer.openCheckout(order, { signal });
  try {
    const ready = await getReady(checkout, { folder: project.folder, commit, signal });
    const spec = await checkout.spec();
    // A set-up can mend an install or a build that lacks a setting, but not a copy that was never made.
    if (!ready.ok && !existsSync(checkout.folder)) return ready;
    const firstPage: FirstPage = ready.ok
      ? (await lookAtApp(checkout)).firstPage
      : { state: "error", trouble: { obstacle: { kind: "unknown" }, problem: ready.problem }, notes: [] };
    if (firstPage.trouble?.obstacle.kind === "outside") return { ok: false, problem: firstPage.trouble.problem };
    await checkout.close();

    const builder = chooseBuilder({ kind: "connected" });
    const turnContext = {
      projectId: project.id,
      goalId: null,
      checkout,
      signal,
      builder,
      ledger: projectLedger(project),
    };
    const installed = (await checkout.isInstalled()) ? commandsOf(spec).install : null;
    const ended = await takeSetUpTurn(
      turnContext,
      { computer, repository: computer.openRepository(project), order, hooks: { signal }, commit, installed },
      { firstPage, wantsSample: true },
    );
    if (!ended.ok && ended.reason)
      return fail(ended.problem?.cause ?? "", "Raise the limit in this project’s settings, then try again.", {
        remedy: "project-settings",
      });
    if (!ended.ok)
      return ended.problem ? { ok: false, problem: ended.problem } : fail(setUpSentences["no-answer"], tryAgain);

    const outcome = ended.value;
    if (outcome.kind === "accepted") return ok(await keepLook(project.id, commit, outcome.look));
    const { trouble } = withFinding(firstPage, spec, outcome.kind === "no-answer" ? undefined : outcome);
    if (trouble && outcome.kind !== "no-answer") return { ok: false, problem: trouble.problem };
    const cause =
      firstPage.state === "shows" ? "The builder could not make sample data that works." : setUpSentences["no-answer"];
    return fail(cause, tryAgain, { details: ("details" in outcome && outcome.details) || trouble?.problem.details });
  } finally {
    await checkout.remove();
  }
}

const tryAgain = "Try again, or choose a stronger model in Settings.";
