import { actions } from "../../../domain/actions/action-table";
import type { LeftOut } from "../../../domain/gates/verdict";
import type { Concern, Wanted } from "../../../gates/packages/types";
import { refuse } from "../../../policy/approvals/act";
import { packageAction } from "../../../policy/approvals/package-approvals";
import { leftOutSentence } from "../../../wording/goals/left-out";
import { actionOn, tellBuilder, throughDoor } from "../through-door";
import type { Bench } from "../tool";

type Named = Pick<Wanted, "ecosystem" | "name">;

const actionId = actions.addPackage.id;

/** Takes each package that is asked for or in doubt through the door. Gives what to tell the builder if one is not let in. */
export async function clearConcerns(
  bench: Bench,
  asked: Named[],
  { concerns, leftOut }: { concerns: Concern[]; leftOut: LeftOut[] },
): Promise<string | undefined> {
  const stops = concerns.filter(({ weight }) => weight === "refusal" || weight === "unchecked");
  if (stops.length > 0 || leftOut.length > 0) {
    const reasons = [...new Set([...stops.map(explained), ...leftOut.map(leftOutSentence)])].slice(0, 5);
    return refusePackage(bench, stops[0]?.name ?? asked[0]?.name, reasons.join("\n"));
  }
  const doubted = concerns.filter(({ weight }) => weight === "doubt");
  const packages = new Map(
    [...doubted, ...asked].map(({ ecosystem, name }) => [`${ecosystem}:${name}`, { ecosystem, name }]),
  );
  for (const { ecosystem, name } of packages.values()) {
    const own = doubted.filter((each) => each.ecosystem === ecosystem && each.name === name);
    const doubts = [...new Set(own.map(({ headline }) => headline))];
    const answer = await throughDoor(bench, packageAction({ ecosystem, name, doubts }), async () => undefined);
    if (answer !== undefined) return [answer, ...own.map(({ detail }) => detail)].join("\n");
  }
  return undefined;
}

export async function refusePackage(bench: Bench, name: string | undefined, reason: string): Promise<string> {
  return tellBuilder(
    bench,
    await refuse(actionOn(bench, { actionId, payload: name ? { package: name } : {} }), reason),
  );
}

function explained({ headline, detail, file }: Concern): string {
  return `${headline} ${detail}${file ? ` (${file})` : ""}`;
}
