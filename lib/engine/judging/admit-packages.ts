import type { Change } from "../../analysis/code/change";
import { isPackageList } from "../../domain/file-kinds";
import { blocks, type Finding, isMinor, type Verdict } from "../../domain/gates/verdict";
import { blocked, type GoalChange, waitingForOwner } from "../../domain/goals/goal-change";
import { findArrivals } from "../../gates/packages/find-arrivals";
import { runGates } from "../../gates/run-gates";
import { act } from "../../policy/approvals/act";
import { isDoubtAllowed, packageAction } from "../../policy/approvals/package-approvals";
import { quoted } from "../../wording/count";
import type { GoalCheckout } from "../goal-checkout";
import { required, type StepContext } from "../step";
import { subjectAt } from "./subject-at";

type Admitted = { verdict: Verdict; declinedProposal: string | null } | { halted: GoalChange };

/** Vets packages that arrive by an edited list, puts any doubt to the owner, and only then installs them. */
export async function admitPackages(
  context: StepContext,
  checkout: GoalCheckout,
  change: Change,
  { isFinal }: { isFinal: boolean },
): Promise<Admitted> {
  const [vetted] = await runGates(subjectAt(checkout, change, {}), { only: ["packages"] });
  const verdict = required(vetted, "verdict on packages");
  const addsPackages = verdict.status !== "not-applicable";
  const { wanted } = addsPackages && !isFinal ? await findArrivals(change) : { wanted: [] };
  const added = wanted.filter(({ arrival }) => arrival === "new").map(({ ecosystem, name }) => `${ecosystem}:${name}`);
  const asked = await askOwner(context, verdict, added);
  if ("halted" in asked || blocks(asked.verdict)) return asked;

  const installed = addsPackages || isFinal ? await checkout.install() : null;
  if (!installed || installed.ok) return asked;
  if (!change.files.some(({ path }) => isPackageList(path))) return { halted: blocked(installed.problem) };
  const headline =
    "The builder changed the list of outside parts that your app needs, and now they cannot be installed.";
  const detail = `${installed.problem.details ?? installed.problem.cause}\nUse add_package, which keeps the lockfile in step.`;
  const findings = [{ file: null, line: null, rule: "install", headline, detail }];
  return { ...asked, verdict: { ...asked.verdict, status: "fail", headline, findings } };
}

/** Each new package goes through `act()`, as if it had come by `add_package`. */
async function askOwner({ goal }: StepContext, verdict: Verdict, added: string[]): Promise<Admitted> {
  const serious = verdict.findings.filter((finding) => !isMinor(finding));
  // With a refusal among them, the builder must try again anyway, and the owner need not be troubled.
  if (verdict.status === "could-not-check" || serious.some(({ standing }) => standing !== "for-owner"))
    return { verdict, declinedProposal: null };

  const open = serious.filter(({ headline }) => !isDoubtAllowed(goal.proposals, headline));
  const sound = added.filter((key) => !serious.some((finding) => packageOf(finding) === key));
  for (const key of new Set([...open.map(packageOf), ...sound])) {
    const [ecosystem, name] = [key.startsWith("pypi:") ? "pypi" : "npm", key.slice(key.indexOf(":") + 1)] as const;
    const doubts = open.filter((finding) => packageOf(finding) === key).map(({ headline }) => headline);
    const where = { actor: "implementer", projectId: goal.projectId, goalId: goal.id } as const;
    const acted = await act({ ...packageAction({ ecosystem, name, doubts }), ...where }, async () => undefined);
    if (acted.status === "waiting") return { halted: waitingForOwner };
    if (acted.status !== "done") {
      const headline = `You do not allow the outside part ${quoted(name)}.`;
      const findings = [
        { file: null, line: null, rule: `not-allowed#${key}`, headline, detail: "", fix: "Do without it." },
      ];
      const declinedProposal = acted.status === "declined" ? acted.proposal.id : null;
      return { verdict: { ...verdict, status: "fail", headline, findings }, declinedProposal };
    }
  }
  const allowed = { ...verdict, status: "warn" as const, headline: `${verdict.headline} You allowed it.` };
  return { verdict: serious.length > 0 ? allowed : verdict, declinedProposal: null };
}

function packageOf({ rule }: Finding): string {
  return rule.slice(rule.indexOf("#") + 1);
}
