import { quoted } from "../count";
import { commandRisk, fileRisk } from "./risks";
import { onlyInCopy, type ProposalWording, type SubjectOf } from "./wording";

const goesOnWithout = "The builder is told, and tries to do without it. If it cannot, we stop and tell you.";

export function editFile({ path, task }: SubjectOf<"edit-file">, actionId: number | undefined): ProposalWording {
  const file = quoted(path);
  const during = task === 0 ? "while it writes the checks" : `during step ${task}`;
  return {
    title: `Change ${file}`,
    request: `let the builder change ${file}`,
    question: `May the builder change the file ${file}?`,
    effect: `The builder may write or delete this one file in the copy of your app, ${during}.`,
    reason: "The builder stopped here, because it may not touch this file on its own.",
    risk: fileRisk(actionId),
    undo: onlyInCopy,
    ifDeclined: goesOnWithout,
    recommendation: "Say yes if your goal is about this part of your app. If it is not, say no.",
    approveLabel: "Let it change this file",
    declineLabel: "Leave this file alone",
  };
}

export function command({ effects }: SubjectOf<"command">, actionId: number | undefined): ProposalWording {
  return {
    title: "Let the builder do something risky",
    request: "let the builder do something risky",
    question: "May the builder do this?",
    effect: [...effects, "It runs once, in the copy of your app."].join(" "),
    reason: "The builder stopped here, because it may not do this on its own.",
    ...commandRisk(actionId),
    undo: onlyInCopy,
    ifDeclined: goesOnWithout,
    approveLabel: "Let it do this once",
    declineLabel: "Do not let it",
  };
}

export function doubtedPackage({ name, doubts }: SubjectOf<"package">): ProposalWording {
  const part = quoted(name);
  const inDoubt = doubts.length > 0;
  return {
    title: `Use the outside part ${part}`,
    request: `let the builder use the outside part ${part}`,
    question: `May the builder use ${part}, a part made by someone else?`,
    effect: `We will fetch ${part} into the copy of your app. It becomes part of your app when you add the work.`,
    reason: inDoubt ? doubts.join(" ") : "Your rules say to ask you before each new outside part.",
    risk: "A bad part can steal your keys or your customers' data once your app is live.",
    undo: onlyInCopy,
    ifDeclined: goesOnWithout,
    recommendation: inDoubt
      ? "Say no, unless you or someone you trust asked for this part by name."
      : "We checked it, and found nothing wrong. Say yes if your goal needs it.",
    advisesNo: inDoubt,
    approveLabel: inDoubt ? "Use it anyway" : "Use this part",
    declineLabel: "Do not use it",
  };
}

export function host({ host }: SubjectOf<"host">): ProposalWording {
  return {
    title: `Reach ${host}`,
    request: `let the work reach ${host}`,
    question: `May the work reach the site ${host}?`,
    effect: `From now on, the builder and this project's checks can reach ${host}.`,
    reason: "The builder has no way onto the internet, except to sites that you allow.",
    risk: "A copy of your app, or a file that you share with it, could be sent to that site.",
    undo: "You can take the site off the list in this project's settings. What was sent cannot be taken back.",
    ifDeclined: goesOnWithout,
    recommendation: "Say yes only if you know this site, and your app uses it.",
    approveLabel: "Allow this site",
    declineLabel: "Do not allow it",
  };
}

export function choice(_: SubjectOf<"choice">): ProposalWording {
  return {
    title: "Make a choice",
    request: "have your answer to a question",
    question: "The builder needs you to make a choice.",
    effect: "The builder goes on with the answer that you pick. Your answer allows nothing else.",
    reason: "This is about your business, so it is yours to decide.",
    risk: "The work will be built around your answer. Changing it later means more work.",
    undo: onlyInCopy,
    ifDeclined: "The builder is told that none of these fit, and what you want in their place.",
    recommendation: "Pick what is right for your business. The builder's own pick is marked.",
    approveLabel: "Go on with my choice",
    declineLabel: "None of these",
  };
}
