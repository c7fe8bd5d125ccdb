import type { ProjectCommands } from "../model/commands";
import type { LoopDesign } from "../model/loop-design";
import { mostStalls } from "../supervision/breaker";
import { dollars, duration, largeNumber, tries } from "./amounts";
import { count } from "./count";
import type { DialWords } from "./in-force/dial";

export type LoopQuestion = {
  id: "trigger" | "check" | "action" | "stop" | "escalate";
  question: string;
  answer: string;
};

export const actionAnswers: Record<LoopDesign["action"], string> = {
  plan: "It plans small steps, and builds them in a copy of your app.",
  "one-task": "It builds the whole goal in one step, in a copy of your app.",
};

/** The five questions with their answers, as the owner reads them. */
export function loopQuestions(design: LoopDesign, commands: ProjectCommands, dial: DialWords): LoopQuestion[] {
  const checked = [
    "each thing on your list",
    commands.test && "your app's own tests",
    commands.typecheck && "that its parts fit",
    commands.lint && "its house rules",
    commands.build && "that it can be put together",
  ].filter((part) => typeof part === "string");
  return [
    { id: "trigger", question: "What starts the work?", answer: triggerAnswer(design) },
    {
      id: "check",
      question: "What is checked after each try?",
      answer: `We check ${new Intl.ListFormat("en-GB").format(checked)}.`,
    },
    { id: "action", question: "What does the builder do?", answer: actionAnswers[design.action] },
    {
      id: "stop",
      question: "When does it stop?",
      answer: `When everything is proven. Or else at ${dollars(design.maxDollars)}, ${duration(design.maxMinutes)} of work, ${tries(design.maxIterations)} or ${largeNumber(design.maxTokens)} tokens.`,
    },
    {
      id: "escalate",
      question: "When does it come to you?",
      answer: `${dial.asks} We also stop if the same problem comes back ${count(design.maxRepeats, "time")} in a row, or if ${tries(mostStalls)} get no closer.`,
    },
  ];
}

/** In this computer's time zone, which is the owner's. */
export function triggerAnswer({ trigger, startAt = 0 }: Pick<LoopDesign, "trigger" | "startAt">): string {
  if (trigger === "owner") return "You do, by pressing Start.";
  if (trigger === "webhook") return "It starts when another program calls your webhook, and names this goal.";
  const when = new Date(startAt).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  return `It starts on ${when}. If Wheelhouse is closed then, it starts when you next open it.`;
}
