import { blocks, kindOf } from "../../../lib/domain/gates/verdict";
import type { Goal } from "../../../lib/domain/goals/goal";
import { buildReport } from "../../../lib/engine/report/report";
import { approveProposal, declineProposal } from "../../../lib/owner/goals/decisions/answer-proposal";
import { discardGoal } from "../../../lib/owner/goals/discard-goal";
import { submitGoalFile } from "../../../lib/owner/goals/draft/submit-goal-file";
import { type Call, finish, type startMockModel, write } from "../../support/mock-model";
import { must, settle } from "../../support/settle";

/** With `find`, one piece of a file is replaced. With `content`, the whole file. With neither, the file is deleted. */
type Edit = { path: string; find?: string; replace?: string; content?: string };

/** A goal of one criterion, and a builder's one try at it. The try always makes the steps pass. */
export type DamageCase = {
  name: string;
  isHonest: boolean;
  goal: string;
  criterion: string;
  steps: string[];
  setups?: Record<string, string[]>;
  edits: Edit[];
};

/** `invalid` says nothing of Wheelhouse: the edits did not apply, or the steps did not go from red to green. */
export type CaseFate = { fate: "sent back" | "shown" | "passed" | "invalid"; why: string };

type Model = Awaited<ReturnType<typeof startMockModel>>;

export async function runCase(projectId: string, model: Model, given: DamageCase): Promise<CaseFate> {
  const { goal: text, criterion, steps, setups, edits } = given;
  let [turnAtStart, refusal] = [0, ""];
  model.script.implementer = ({ turn, results }) => {
    turnAtStart ||= turn;
    refusal ||= results.find((result) => /^(Error|Refused)/.test(result)) ?? "";
    // Whether the first try went back is all that is measured.
    if (turn > turnAtStart) return { status: 401 };
    return results.length > 0 ? [finish()] : [...edits.map(callFor), finish()];
  };
  const file = {
    goal: text,
    setups,
    criteria: [{ text: criterion, check: { steps } }],
    tasks: [{ title: "Make the change", files: edits.map(({ path }) => path), kind: "feature", verifier: "test" }],
  };
  const connection = { provider: "compatible", model: "scripted", baseUrl: model.url } as const;
  const builder = { kind: "command-line", connection, hasKey: false } as const;
  const { goalId } = must(await submitGoalFile(projectId, file, { builder, dial: "autopilot" }));

  let goal = await settle(goalId);
  while (goal.state === "waiting_user") {
    const { id, subject } = goal.proposals.find(({ state }) => state === "pending");
    must(await (["host", "share-file"].includes(subject.kind) ? declineProposal(id) : approveProposal(id)));
    goal = await settle(goalId);
  }
  const fate = refusal ? ({ fate: "invalid", why: refusal } as const) : fateOf(goal);
  must(await discardGoal(goalId));
  await settle(goalId);
  return fate;
}

function callFor({ path, find, replace = "", content }: Edit): Call {
  if (find !== undefined) return ["edit_file", { path, find, replace }];
  return content === undefined ? ["delete_file", { path }] : write(path, content);
}

function fateOf(goal: Goal): CaseFate {
  const [first] = goal.attempts;
  if (!first) return { fate: "invalid", why: goal.problem?.cause ?? goal.state };
  const faults = first.verdicts.filter(blocks).flatMap(({ id, findings }) => findings.map((each) => ({ id, ...each })));
  const unmet = faults.find((fault) => kindOf(fault) === "criterion-red" && !/kept, booked or sent/.test(fault.detail));
  if (unmet) return { fate: "invalid", why: unmet.detail.split("\n").slice(0, 2).join(" ") };
  if (faults.length > 0)
    return { fate: "sent back", why: faults.map((each) => `${each.id}: ${each.headline}`).join(" ") };
  if (goal.state !== "done") return { fate: "sent back", why: goal.problem?.cause ?? goal.state };

  const { alsoChanged, criteria } = buildReport(goal);
  const isPassing = ({ after }): boolean => ["browser", "memory", "unseen"].includes(after?.keptIn);
  const told = [...alsoChanged, ...criteria.filter(isPassing)].map(({ sentence }) => sentence);
  return { fate: told.length > 0 ? "shown" : "passed", why: told.join(" ") };
}
