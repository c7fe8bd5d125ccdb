import type { Dial } from "../model/autonomy";

/** What the owner approves at each position. `asks` fits “We ask you ...”. */
export const dialWords: Record<Dial, { summary: string; meaning: string; asks: string }> = {
  autopilot: {
    summary: "Ask me at the end",
    meaning: "The builder plans and builds alone. You approve the result.",
    asks: "before your app is changed",
  },
  checkpoint: {
    summary: "Show me the plan",
    meaning: "You approve the plan before it is built, and then the result.",
    asks: "to approve the plan, and before your app is changed",
  },
  copilot: {
    summary: "Show me each step",
    meaning: "You approve the plan, each step as it is done, and the result.",
    asks: "to approve the plan and each step, and before your app is changed",
  },
};
