import type { Finding } from "../../domain/gates/verdict";
import { ok, type Result } from "../../domain/problem";
import { count } from "../../wording/count";
import { headlineOf } from "../conclude";
import { defineExamination, needsGoal } from "../examination";
import type { Judgement } from "../gate";
import type { GateSubject } from "../subject";
import { findDatabaseChange } from "./database/find-changes";
import { databaseFinding } from "./database/finding";
import { findElidedCode } from "./elided-code";
import { comparePages, type PagesCompared } from "./pages/compare-pages";
import { coverageOf, gapsIn, notCompared } from "./pages/coverage";
import { findingOf } from "./pages/findings";

type Evidence = { inFiles: Finding[]; pages: Result<PagesCompared> | null };

export const examination = defineExamination({
  gather,
  judge: (evidence) => (evidence ? judge(evidence) : needsGoal),
});

async function gather({ work, ...subject }: GateSubject): Promise<Result<Evidence | null>> {
  if (!work) return ok(null);
  const database = findDatabaseChange(subject.change);
  const applied = database.changes.length > 0 ? await subject.testTables?.() : [];
  const inFiles = [...findElidedCode(subject.change), ...databaseFinding(database, applied ?? [])];
  return ok({ inFiles, pages: await comparePages(subject, work) });
}

/** What could not be compared is never a pass. Nor does it block, since no builder could put it right. */
function judge({ inFiles, pages }: Evidence): Judgement {
  const compared = pages?.ok ? pages.value : null;
  const found = [...inFiles, ...(compared?.groups.map(findingOf) ?? [])];
  const [faults, shown] = [found.filter(({ standing }) => !standing), found.filter(({ standing }) => standing)];
  const gaps = pages?.ok === false ? [notCompared(pages.problem)] : compared ? gapsIn(compared) : [];
  const coverage = compared && coverageOf(compared);
  const rest = {
    findings: [...faults, ...shown, ...gaps],
    ...(compared?.pagePairs.length && { pagePairs: compared.pagePairs }),
  };
  if (faults.length > 0) return { ...rest, status: "fail", headline: headlineOf(faults) };

  const [first, ...others] = shown.length > 0 ? shown : gaps;
  if (first) {
    const more = shown.length > 1 && `We found ${count(others.length, "more change")}.`;
    return { ...rest, status: "warn", headline: [first.headline, more, coverage].filter(Boolean).join(" ") };
  }
  if (coverage) return { ...rest, status: "pass", headline: `${coverage} We found nothing lost or broken.` };
  return {
    ...rest,
    status: "not-applicable",
    headline: compared ? "There was no old page to compare with." : "This work changes no page that we could compare.",
  };
}
