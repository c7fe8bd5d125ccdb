import type { Finding } from "../../domain/gates/verdict";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import type { Judgement } from "../gate";
import { notAmong } from "../introduced";
import { inOrder } from "./finding";
import { gather, type IntegrityEvidence } from "./gather";
import { codeFinding, focusFinding } from "./judge-code";
import { judgeCommandFiles, judgeScripts } from "./judge-commands";
import { judgeRuns } from "./judge-runs";
import { judgeSettings } from "./judge-settings";
import { judgeSharedData } from "./judge-shared-data";
import { judgeSnapshots } from "./judge-snapshots";
import { newSuppressions, suppressionFindings } from "./judge-suppressions";
import { judgeTestCode } from "./judge-tests";

export const examination = defineExamination({
  gather,
  judge,
});

function judge(evidence: IntegrityEvidence): Judgement {
  const { runs, runProblem, isCheckUp, leftOut } = evidence;
  const ran = runs?.after.filter(({ status }) => status !== "skipped").length ?? 0;
  const read = `We read ${count(evidence.looked, "file")}, and found no sign of cheating on the tests.`;
  const judgement = conclude(
    { findings: findingsOf(evidence), looked: evidence.looked + ran, leftOut },
    {
      passed: runs ? `${read} We saw ${count(ran, "test")} run, and none was lost.` : read,
      nothingToCheck: "There is no code, test or test setting to look at.",
    },
  );
  if (runProblem && judgement.status !== "fail") {
    const headline = `We could not tell if all the tests still run. ${runProblem}`;
    const gap = { file: null, line: null, rule: "could-not-check", headline, detail: "" };
    return { ...judgement, status: "could-not-check", headline, findings: [gap, ...judgement.findings] };
  }
  if (runs || isCheckUp || judgement.status === "not-applicable") return judgement;
  return { ...judgement, headline: `${judgement.headline} We went by the code alone, and not by which tests ran.` };
}

function findingsOf(evidence: IntegrityEvidence): Finding[] {
  const { before, after, settings, isCheckUp } = evidence;
  const tests = judgeTestCode(evidence);
  const focused = notAmong(after.focused, before.focused, ({ text }) => text).added.map(focusFinding);
  const isGone = (saved: string): boolean =>
    !after.units.some(({ kind, name }) => kind === "test" && saved.includes(name)) &&
    [...tests.matches.old, ...tests.matches.pairs.map(([old]) => old)].some(({ name }) => saved.includes(name));
  // Expected values and tables can be shared data too, and the owner is asked about them once.
  const sharedData = judgeSharedData(evidence.sharedData).filter(
    ({ file }) => !tests.findings.some((other) => other.file === file && other.standing !== "minor"),
  );
  return inOrder([
    ...focused,
    ...tests.findings,
    ...sharedData,
    ...evidence.tricks.map((each) => codeFinding(each, isCheckUp)),
    ...judgeScripts(settings),
    ...judgeCommandFiles(evidence.commandFiles, settings.testFiles),
    ...judgeSettings(settings),
    ...judgeSnapshots(evidence.snapshots, isGone),
    ...suppressionFindings(newSuppressions(evidence.suppressions, tests.matches.now), isCheckUp),
    ...judgeRuns(
      evidence,
      tests,
      focused.map(({ file }) => file),
    ),
  ]);
}
