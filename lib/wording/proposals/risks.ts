// By row of the action table.
import type { ProposalWording } from "./wording";

const fileRisks: Record<number, string> = {
  4: "Every later builder obeys this file, so a bad line in it could mislead them all.",
  10: "This file holds settings that say what the builder may do.",
  304: "Files or data will be gone from your app once you add the work.",
  305: "It changes how your app was being checked. That can hide a fault that used to be caught.",
  309: "This gives AI tools a new skill or power when they work on your app.",
};

export function fileRisk(actionId: number | undefined): string {
  return fileRisks[actionId ?? 0] ?? "A slip in a guarded file can do more harm than most, and tests can miss it.";
}

const cannotWork = {
  risk: "It tries to send the work out before you have accepted it. It has none of your passwords, so it will most likely fail.",
  recommendation: "Say no. Building your goal does not need this.",
  advisesNo: true,
};

type Advice = Pick<ProposalWording, "risk" | "recommendation" | "advisesNo">;

const commandRisks: Record<number, Advice> = {
  303: {
    risk: "It tries to reach the internet. It can only get to the sites that you have allowed.",
    recommendation: "Say no, unless you know why your goal needs it.",
    advisesNo: true,
  },
  304: {
    risk: "What it deletes from the copy will be gone from your app too, once you add the work.",
    recommendation: "Say yes only if you asked for this to be removed.",
  },
  306: cannotWork,
  307: cannotWork,
};

export function commandRisk(actionId: number | undefined): Advice {
  return (
    commandRisks[actionId ?? 0] ?? {
      risk: "It could spoil the work done so far in the copy. It cannot touch your own app.",
      recommendation: "Saying yes is safe for your own app.",
    }
  );
}
