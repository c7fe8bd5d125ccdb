import type { Tier } from "../../domain/goals/autonomy";

export function tierWording(tier: Tier): { label: string; sentence: string } {
  return wording[tier];
}

const wording: Record<Tier, { label: string; sentence: string }> = {
  trivial: {
    label: "Tiny change",
    sentence: "After each try we run its own check, the safety checks and the proof. The rest run once at the end.",
  },
  low: {
    label: "Low risk",
    sentence: "This is a small change. A reviewer reads it. We check how neatly it is built once, at the end.",
  },
  standard: { label: "Normal risk", sentence: "We run all checks after each try, and a reviewer reads it." },
  high: {
    label: "High risk",
    sentence: "This is a wide change. You approve the plan. All checks run, and a design critic reads it too.",
  },
  critical: {
    label: "Needs great care",
    sentence:
      "A mistake here could do real harm. You approve the plan and each step. It must also be fit for real use.",
  },
};
