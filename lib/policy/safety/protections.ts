import { actions } from "../../domain/actions/action-table";
import type { GateId } from "../../domain/gates/verdict";
import { rulingOn } from "../in-force/ruling";
import type { Policy } from "../policy";
import { hasScanner } from "./facts";
import {
  always,
  findsSemgrep,
  needsBuilder,
  needsFreeHand,
  needsGuardedFiles,
  needsPublishing,
  needsRule,
  needsSandbox,
  needsTests,
  readsCode,
  readsTestRuns,
  type Test,
} from "./shortfalls";

/** `gates` are those that do the work, by which an optional scanner is known to add to it. */
export type Protection = { does: string | ((policy: Policy) => string); gates?: GateId[]; limits?: Test[] };

const goalStops = "A goal stops when it needs that, so no check is skipped.";
/** Every gate on a goal's work runs as this action. */
const needsChecks = needsRule(actions.runVerification, goalStops);
const needsReviewer = needsRule(actions.secondOpinion, goalStops);

const all = {
  freshStarts: { does: "Each try starts fresh, from written notes of what is done so far." },
  savedState: { does: "Each step is saved on this computer, so work carries on after a restart." },
  copies: { does: "We stop work that copies too much code.", gates: ["duplication"] },
  structure: {
    does: "We stop code that is tangled, or too hard to follow.",
    gates: ["complexity", "cycles", "boundaries"],
    limits: [readsCode((facts) => hasScanner(facts, "lizard"))],
  },
  deadCode: {
    does: "At the end of a goal, we look for new code that nothing uses.",
    gates: ["dead-code"],
    limits: [readsCode()],
  },
  packages: {
    does: "Before we fetch an outside part, we check that it is real and not brand new. We look for fake names and known flaws.",
    gates: ["packages"],
    limits: [readsCode()],
  },
  fewPackages: {
    does: "We vet each new outside part, and look for new ones that nothing uses.",
    gates: ["packages", "dead-code"],
    limits: [readsCode()],
  },
  cleanCopy: {
    does: "At the end, we run all checks once more on a clean copy of your app.",
    gates: ["proof"],
    limits: [needsRule(actions.tickCriteria, goalStops)],
  },
  keptChecks: { does: "The checks for your list are kept where the builder cannot change them.", gates: ["proof"] },
  honestTests: {
    does: (policy) =>
      rulingOn(actions.changeTest, policy) === "N"
        ? "We stop work that skips, deletes or weakens a test. Your rules allow no change to a test at all."
        : "We stop work that skips, deletes or weakens a test. A fair change to a test is put to you.",
    gates: ["test-integrity"],
    limits: [readsCode(), readsTestRuns],
  },
  tryCaps: { does: "We stop when the tries run out, or when the same problem keeps coming back." },
  moneyCaps: {
    does: "We stop at your limit on money, time or tokens. Where we do not know a price, we count a high one until you tell us.",
  },
  stability: {
    does: "We notice work that drifts, gets worse or swings back and forth. We steer it back, or stop it.",
    limits: [needsChecks],
  },
  goalInBrief: { does: "The builder is told your goal at each try. Only your list counts as done." },
  review: {
    does: "A fresh reviewer reads all but the smallest changes. It asks who may do what, and looks for odd cases.",
    gates: ["review"],
    limits: [needsBuilder, needsReviewer],
  },
  critic: {
    does: "For big changes, a second reviewer asks if the new work fits with the rest.",
    gates: ["review"],
    limits: [needsBuilder, needsReviewer, always("That is a matter of taste, so it can miss things.")],
  },
  readiness: {
    does: "We look for missing care with errors, empty pages and bad input. For the most risky work, a gap stops it.",
    gates: ["readiness"],
    limits: [readsCode()],
  },
  secrets: { does: "We stop work that writes a key or password into your app.", gates: ["secrets"] },
  guardedFiles: {
    does: (policy) =>
      rulingOn(actions.editCopy, policy) === "N"
        ? "Your rules let the builder change no file at all."
        : "The builder must ask before it changes a guarded file.",
    limits: [needsGuardedFiles],
  },
  sealedSpace: { does: "Code runs in a sealed space, away from your own files.", limits: [needsSandbox] },
  codeSecurity: {
    does: "We follow what visitors type through your app, and stop work that lets it do harm.",
    gates: ["code-security"],
    limits: [
      readsCode((facts) => hasScanner(facts, "semgrep") && facts.project?.hasSemgrepRules === true),
      findsSemgrep,
    ],
  },
  permissions: {
    does: "A check-up runs your app, and asks it for one user’s details as a stranger and as a second user.",
    gates: ["permissions"],
    limits: [readsCode(), needsSandbox, needsRule(actions.runSecurityAudit, "So no check-up runs.")],
  },
  proof: { does: "Work is done only when a check that failed before now passes.", gates: ["proof"] },
  claims: { does: "We compare what the builder says with what it changed.", gates: ["claims"] },
  skills: { does: "We read files that give orders to an AI, and stop those that would do harm.", gates: ["skills"] },
  ownTests: { does: "We run your app’s own tests on each change.", gates: ["tests"], limits: [needsTests] },
  releases: {
    does: "We watch your live app after a change.",
    limits: [needsPublishing, needsRule(actions.publish, "So there is no release for us to watch.")],
  },
  rollBack: {
    does: "We take a bad one back, if there is a good one to go back to and your database did not change.",
    limits: [
      needsPublishing,
      needsFreeHand(actions.rollBack, {
        R: "So a bad release stays live until you answer.",
        N: "So a bad release stays live.",
      }),
    ],
  },
  dial: { does: "The dial lets you choose how often you are asked." },
  parallelTasks: {
    does: "Steps that do not depend on each other are built side by side.",
    limits: [needsFreeHand(actions.startBuilder, { R: "So each step waits for you.", N: "So no builder starts." })],
  },
  parallelGoals: { does: "Other goals go on while one waits for you." },
  faultTolerance: {
    does: "We warn of calls to other services with no time limit, and of errors that are hidden.",
    gates: ["fault-tolerance"],
    limits: [readsCode(), always("This only warns. We do not test your app with a service that is down.")],
  },
  falseClaims: {
    does: "We flag what the builder says it did, but did not.",
    gates: ["claims"],
    limits: [always("We cannot tell when it goes along with a poor idea.")],
  },
  memory: {
    does: "Notes for the next try come only from results that we checked.",
    gates: ["memory"],
    limits: [always("We cannot vouch for notes that were in your app before.")],
  },
  lessons: { does: "Lessons are drawn only from work that was proven." },
  modelPin: {
    does: "We warn you if another model answers than the one that began the work.",
    gates: ["model-pin"],
    limits: [always("We cannot see a change that its maker does not name.")],
  },
  outsideFacts: {
    does: "We mark a price, a link or a version that the builder states as not checked.",
    gates: ["claims"],
    limits: [always("We do not check if it is true.")],
  },
  loopDesign: { does: "Before work starts, you see how it is checked, when it stops and when it asks you." },
  compaction: { does: "What the builder must read stays short, however long the work runs." },
  triggers: { does: "Work that starts by itself waits in line, and has a limit for each minute." },
} satisfies Record<string, Protection>;

/** A gate that only a check-up runs is not held back by the rule for a goal's checks. */
export function limitsOf({ gates = [], limits = [] }: Protection): Test[] {
  return gates.some((gate) => gate !== "permissions") ? [...limits, needsChecks] : limits;
}

export type ProtectionId = keyof typeof all;
export const protections: Record<ProtectionId, Protection> = all;
