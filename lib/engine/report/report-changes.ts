import type { Verdict } from "../../domain/gates/verdict";
import { blocks } from "../../domain/gates/verdict";
import { alsoChangedIn, sideEffectsIn } from "../../domain/goals/also-changed";
import { headlineOf } from "../../gates/conclude";

/** Something that changed though the goal did not ask for it. `page` is null for the database, and pictures are by id. */
export type AlsoChanged = { page: string | null; sentence: string; before: string | null; after: string | null };

/** Takes what else changed out of its gate's verdict, since the report gives it a part of its own. */
export function reportChanges(verdicts: Verdict[]): { alsoChanged: AlsoChanged[]; gates: Verdict[] } {
  const verdict = sideEffectsIn(verdicts);
  const shown = alsoChangedIn(verdicts);
  if (!verdict || shown.length === 0) return { alsoChanged: [], gates: verdicts };
  const findings = verdict.findings.filter((finding) => !shown.includes(finding));
  const rest = { ...verdict, findings, headline: blocks(verdict) ? verdict.headline : headlineOf(findings) };
  return {
    alsoChanged: shown.map(({ page = null, headline, pictureBefore = null, picture = null }) => ({
      page,
      sentence: headline,
      before: pictureBefore,
      after: picture,
    })),
    gates: verdicts.flatMap((each) => (each !== verdict ? each : findings.length > 0 ? rest : [])),
  };
}
