import { readChange } from "../../analysis/code/change";
import { type Finding, kindOf } from "../../domain/gates/verdict";
import type { CheckRun, FindingCheck } from "../../domain/goals/criterion";
import { findGate } from "../../gates/gates";
import { hidesLeak, isSameLeak } from "../../gates/permissions/rules";
import { runGates } from "../../gates/run-gates";
import type { GoalCheckout } from "../goal-checkout";
import { subjectAt } from "../judging/subject-at";

/** For a goal that came from "Fix this": the gate that made the finding gives the checkout a check-up of its own. */
export async function runFindingCheck(checkout: GoalCheckout, { gate, rule, file }: FindingCheck): Promise<CheckRun> {
  const { history } = checkout;
  const tree = await checkout.snapshot();
  const subject = subjectAt(checkout, await readChange(null, await history.version(tree)), {});
  const [verdict] = await runGates(subject, { only: [gate] });

  // A fault that was only moved to another file is still there.
  const places = [file, ...(await history.changedFiles(checkout.workspace.base, tree)).map(({ path }) => path)];
  const isSame = (each: Finding): boolean => (gate === "permissions" ? isSameLeak(each, rule) : kindOf(each) === rule);
  const found = verdict?.findings.filter((each) => isSame(each) && places.includes(each.file)) ?? [];
  if (found.length > 0) {
    return { outcome: "red", excerpt: found.slice(0, 5).map(describe).join("\n") };
  }
  // Taking the page or the server away does not mend it.
  if (findGate(gate)?.evidence === "running-app" && verdict?.status === "not-applicable")
    return { outcome: "could-not-check", excerpt: verdict.headline };
  const unseen = verdict?.findings.find(
    (each) =>
      hidesLeak(each, rule) ||
      (/^(could-not-check|broke-down|left-out)$/.test(kindOf(each)) && [null, ...places].includes(each.file)),
  );
  return unseen ? { outcome: "could-not-check", excerpt: unseen.headline } : { outcome: "green", excerpt: "" };
}

function describe({ file, line, headline, detail }: Finding): string {
  return `${file === null ? "" : `${file}:${line ?? 1} `}${headline}\n${detail}`;
}
