import type { LoopDesign } from "../../domain/goals/loop-design";
import { mostStalls } from "../../domain/goals/loop-design";
import type { ProjectCommands } from "../../domain/projects/commands";
import { dollars, duration, largeNumber, tries } from "../../wording/amounts";
import { count } from "../../wording/count";
import { triggerAnswer } from "../../wording/goals/trigger-answer";
import type { DialWords } from "./dial";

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
