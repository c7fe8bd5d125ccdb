import { isPrivateFile } from "../../../domain/file-kinds";
import { kindOf } from "../../../domain/gates/verdict";
import { quotesReviewer } from "../../../gates/gates";
import type { UnsavedChanges } from "../../../git/unsaved-changes";
import type { FixingGoal } from "../../../store/goals/fixing-goals";
import { type FixableFault, isDangerous, isLesser } from "../../check-up/faults";
import { isLeak, replaceKey } from "../../check-up/leaked-key";
import { findingDetails } from "./evidence-words";

/** One fault of a check-up, or one to-do, cut down to what a page shows. */
export type FaultRow = {
  key: string;
  headlines: string[];
  /** For the headlines that have one. */
  pictures: { headline: string; id: string }[];
  /** How many findings the headlines leave unsaid. */
  more: number;
  /** Null where a headline names it. */
  file: string | null;
  fix: string;
  /** `fix` is a model's words. */
  byReviewer: boolean;
  lesser: boolean;
  /** It could put the app or its users at risk. */
  dangerous: boolean;
  /** What no builder can do. */
  ownersPart: string[];
  /** False when a goal could do nothing about it. */
  mendable: boolean;
  goal: FixingGoal | null;
  details: string;
};

type Context = { gateFix: string; unsaved: UnsavedChanges | null; goal: FixingGoal | undefined };

const mostHeadlines = 3;

export function faultRow(fault: FixableFault, { gateFix, unsaved, goal }: Context): FaultRow {
  const { key, gate, file, findings } = fault;
  const headlines = [...new Set(findings.map(({ headline }) => headline))].slice(0, mostHeadlines);
  const outOfReach = file !== null && (unsaved?.leftOut.includes(file) ?? false);
  return {
    key,
    headlines,
    pictures: headlines.flatMap((headline) => {
      const id = findings.find((finding) => finding.headline === headline)?.picture;
      return id ? [{ headline, id }] : [];
    }),
    more: findings.length - headlines.length,
    file: file && !headlines.some((headline) => headline.includes(file)) ? file : null,
    fix: [...new Set(findings.map(({ fix }) => fix ?? gateFix))].slice(0, mostHeadlines).join(" "),
    byReviewer: quotesReviewer(gate),
    lesser: isLesser(fault),
    dangerous: isDangerous(fault),
    ownersPart: ownersPart(fault, outOfReach, unsaved),
    mendable: !outOfReach && !isOwnersToAllow(fault),
    goal: goal ?? null,
    details: findingDetails(findings),
  };
}

/** No builder can allow a host. */
function isOwnersToAllow({ gate, findings }: FixableFault): boolean {
  return gate === "visual" && kindOf(findings[0]) === "refused-host";
}

function ownersPart(fault: FixableFault, outOfReach: boolean, unsaved: UnsavedChanges | null): string[] {
  const file = fault.file ?? "";
  return [
    !isLesser(fault) && isLeak(fault.gate, kindOf(fault.findings[0])) && replaceKey,
    outOfReach && "The builder is never shown this file, so it cannot mend it.",
    !outOfReach &&
      isPrivateFile(file) &&
      "Keep a copy of this file first. The fix may take it out of your app’s folder.",
    unsaved?.files.includes(file) &&
      "This file has unsaved edits, which the builder does not see. Save them before you start the work. We will offer to.",
  ].filter((sentence) => typeof sentence === "string");
}
