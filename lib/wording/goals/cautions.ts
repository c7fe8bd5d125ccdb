import type { BlastArea, Caution } from "../../domain/goals/autonomy";

export function cautionSentence({ area, seenIn }: Caution): string {
  return `${seenWords[seenIn]} ${areaWords[area]}, so we ask you at each step.`;
}

const seenWords: Record<Caution["seenIn"], string> = {
  goal: "Your goal touches",
  plan: "The plan touches",
  change: "The real change touches",
};

const areaWords: Record<BlastArea, string> = {
  "sign-in": "how people sign in",
  money: "money or payments",
  production: "your live app",
  migrations: "the way your data is stored",
  "data-deletion": "deleting data",
};
