import { actions } from "../../domain/actions/action-table";
import type { Dial } from "../../domain/goals/autonomy";
import type { Policy } from "../policy";
import { neverSentences, rulingOn } from "./ruling";

/** `meaning` stands under the dial, and `asks` answers “When does it come to you?” */
export type DialWords = { summary: string; meaning: string; asks: string };

/** What the owner would approve at this position, under these rules. */
export function dialWords(dial: Dial, rules: Policy): DialWords {
  const policy = { ...rules, dial };
  const { markPlanReady, keepTask, addWork } = actions;
  const [never] = neverSentences([markPlanReady, keepTask], policy);
  if (never) {
    const meaning = `${never} So each goal stops there.`;
    return { summary: "No work gets done", meaning, asks: meaning };
  }
  const [plan, step, result] = [markPlanReady, keepTask, addWork].map((rule) => rulingOn(rule, policy) === "R");
  const approved = new Intl.ListFormat("en-GB").format(
    [plan && "the plan", step && "each step", result && "the result"].filter((part) => typeof part === "string"),
  );
  const landing = {
    A: "Proven work is added to your app unasked.",
    R: "",
    N: "Your rules never let us add the work to your app.",
  }[rulingOn(addWork, policy)];
  const alone = !plan && !step && "The builder plans and builds alone.";
  return {
    summary: step ? "Show me each step" : plan ? "Show me the plan" : result ? "Ask me at the end" : "Do not ask me",
    meaning: [alone, approved && `You approve ${approved}.`, landing].filter(Boolean).join(" "),
    asks: [approved ? `We ask you to approve ${approved}.` : alone, landing].filter(Boolean).join(" "),
  };
}
