import { actions } from "../../../domain/actions/action-table";
import type { LeftOut } from "../../../domain/gates/verdict";
import type { Concern, WantedPackage } from "../../../gates/packages/types";
import { refuse } from "../../../policy/approvals/act";
import { packageAction } from "../../../policy/approvals/package-approvals";
import { leftOutSentence } from "../../../wording/goals/left-out";
import { actionOn, ifAllowed, tellBuilder } from "../if-allowed";
import type { ToolContext } from "../tool";

type Named = Pick<WantedPackage, "ecosystem" | "name">;

const actionId = actions.addPackage.id;

/** Puts each package that is asked for or in doubt to the policy. Gives what to tell the builder if one is not let in. */
export async function clearConcerns(
  context: ToolContext,
  asked: Named[],
  { concerns, leftOut }: { concerns: Concern[]; leftOut: LeftOut[] },
): Promise<string | undefined> {
  const stops = concerns.filter(({ weight }) => weight === "refusal" || weight === "unchecked");
  if (stops.length > 0 || leftOut.length > 0) {
    const reasons = [...new Set([...stops.map(explained), ...leftOut.map(leftOutSentence)])].slice(0, 5);
    return refusePackage(context, stops[0]?.name ?? asked[0]?.name, reasons.join("\n"));
  }
  const doubted = concerns.filter(({ weight }) => weight === "doubt");
  const packages = new Map(
    [...doubted, ...asked].map(({ ecosystem, name }) => [`${ecosystem}:${name}`, { ecosystem, name }]),
  );
  for (const { ecosystem, name } of packages.values()) {
    const own = doubted.filter((each) => each.ecosystem === ecosystem && each.name === name);
    const doubts = [...new Set(own.map(({ headline }) => headline))];
    const answer = await ifAllowed(context, packageAction({ ecosystem, name, doubts }), async () => undefined);
    if (answer !== undefined) return [answer, ...own.map(({ detail }) => detail)].join("\n");
  }
  return undefined;
}

export async function refusePackage(context: ToolContext, name: string | undefined, reason: string): Promise<string> {
  return tellBuilder(
    context,
    await refuse(actionOn(context, { actionId, payload: name ? { package: name } : {} }), reason),
  );
}

function explained({ headline, detail, file }: Concern): string {
  return `${headline} ${detail}${file ? ` (${file})` : ""}`;
}
