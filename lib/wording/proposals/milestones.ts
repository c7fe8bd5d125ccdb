import type { ChangedFile, ReservedFile } from "../../domain/goals/proposal";
import { count, quoted } from "../count";
import { fileRisk } from "./risks";
import { onlyInCopy, type ProposalWording, type SubjectOf } from "./wording";

export function plan({ tasks, reserved }: SubjectOf<"plan">): ProposalWording {
  return {
    title: "Approve the plan",
    request: "start on the plan",
    question: "May the builder start on this plan?",
    effect: `The builder will work through ${count(tasks.length, "step")} in a copy of your app.${mayChange(reserved)}`,
    reason: "This is the cheapest time to change course. No building has been paid for yet.",
    risk: withFileRisks("If the plan misses the point, time and money go into the wrong thing.", reserved),
    undo: onlyInCopy,
    ifDeclined: "If you say why, we plan again and ask you once more. If not, we stop.",
    recommendation: "Read the steps. Approve if they are what you meant, and no more.",
    approveLabel: "Start building",
    declineLabel: "Ask for another plan",
  };
}

export function keepTask({ task, files, retiredTests, reserved }: SubjectOf<"keep-task">): ProposalWording {
  return {
    title: `Keep step ${task}`,
    request: `keep step ${task}`,
    question: `Step ${task} passed its checks. May we keep it?`,
    effect: `We will keep this step in the copy, and go on from there. It will ${describeFiles(files)}.${takesAway(retiredTests)}${mayChange(reserved)}`,
    reason: "Later steps are built on top of this one.",
    risk: withFileRisks(
      "The checks cover what you listed and what your app already tests. They can miss other things.",
      reserved,
    ),
    undo: onlyInCopy,
    ifDeclined: "If you say why, the builder tries this step again. If not, we stop.",
    recommendation:
      reserved.length > 0
        ? "Keep it only if your goal calls for a change to those files. If you are not sure, ask."
        : "Keep it, if it is the step that you expected.",
    approveLabel: "Keep this step",
    declineLabel: "Send it back",
  };
}

export function addWork({ files }: SubjectOf<"add-work">): ProposalWording {
  return {
    title: "Add the work to your app",
    request: "add the work to your app",
    question: "May we add this work to your app?",
    effect: `We will ${describeFiles(files)} in your app.`,
    reason: "So far the work is only in a copy. Your own app changes only when you say so.",
    risk: "The checks cover what you listed and what your app already tests. They can miss other things.",
    undo: "Yes. You can undo it from the project's History. Undo cannot bring back data that was changed or lost.",
    ifDeclined: "Your app stays as it is. If you say what to change, the builder goes back to work.",
    recommendation: "Read what was not checked. If that is fine with you, add it.",
    approveLabel: "Add to my app",
    declineLabel: "Do not add it",
  };
}

const list = new Intl.ListFormat("en-GB");

function describeFiles(files: ChangedFile[]): string {
  const verbs = { changed: "change", added: "add", removed: "remove" } as const;
  const parts = Object.entries(verbs).flatMap(([change, verb]) => {
    const amount = files.filter((file) => file.change === change).length;
    return amount > 0 ? [`${verb} ${count(amount, "file")}`] : [];
  });
  return list.format(parts) || "change no files";
}

const mostNamed = 5;

function mayChange(reserved: ReservedFile[]): string {
  const paths = [...new Set(reserved.map(({ path }) => path))];
  if (paths.length === 0) return "";
  return ` Your yes also covers ${nameSome(paths)}, which we always ask about.`;
}

function nameSome(names: string[]): string {
  const more = names.length > mostNamed ? [`${names.length - mostNamed} more`] : [];
  return list.format([...names.slice(0, mostNamed).map((name) => quoted(name)), ...more]);
}

function takesAway(tests: string[]): string {
  return tests.length === 0
    ? ""
    : ` It takes away ${count(tests.length, "test")} that your app had: ${nameSome(tests)}.`;
}

function withFileRisks(risk: string, reserved: ReservedFile[]): string {
  return [...new Set(reserved.map(({ actionId }) => fileRisk(actionId))), risk].join(" ");
}
