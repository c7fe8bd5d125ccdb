import type { Proposal, ProposalSubject } from "../domain/goals/proposal";
import { listProposals, updateProposal } from "../store/goals/proposals";
import { brief } from "./roles/brief";
import type { Toolbox } from "./tools/toolbox";

/** Of those in which the owner said no more than "no". Their own words are never left out. */
const mostBareRefusals = 10;

/** Gives the part of a brief that tells the owner's decisions. With a toolbox, it carries out the call that they have just approved. */
export async function relayAnswers(goalId: string, toolbox: Toolbox | null): Promise<string> {
  const proposals = await listProposals({ goalId });
  const carriedOut: string[] = [];
  for (const { id, call, state } of proposals) {
    if (!call || state === "pending" || !toolbox?.tools.some(({ name }) => name === call.name)) continue;
    await updateProposal(id, { call: null });
    if (state === "approved")
      carriedOut.push(`${call.name} ${JSON.stringify(call.input).slice(0, 300)}\n${await toolbox.replay(call)}`);
  }
  const bare = proposals.filter((each) => !each.reason && decision(each).length > 0).slice(-mostBareRefusals);
  return brief({
    "What the owner has decided": proposals
      .filter((each) => each.reason || bare.includes(each))
      .flatMap(decision)
      .join("\n"),
    "Your last call was approved, and has been carried out": carriedOut.join("\n\n"),
  });
}

function decision({ subject, state, reason }: Proposal): string[] {
  const isRefused = state === "declined" || state === "heeded";
  // A choice still stands once a request for changes has withdrawn the goal's approvals.
  if (subject.kind === "choice" && reason && !isRefused)
    return [`- Asked ${JSON.stringify(subject.question)}, they chose: ${reason}`];
  if (!isRefused) return [];
  return [`- They said NO to ${describe(subject)}${reason ? `, because: ${JSON.stringify(reason)}` : "."}`];
}

function describe(subject: ProposalSubject): string {
  switch (subject.kind) {
    case "plan":
      return `the plan ${JSON.stringify(subject.tasks.map(({ title }) => title))}`;
    case "keep-task":
      return `keeping an attempt at task ${subject.task}`;
    case "edit-file":
      return `changing ${subject.path}`;
    case "share-file":
      return `sharing ${subject.path}`;
    case "command":
      return `running ${JSON.stringify(subject.command.slice(0, 300))}`;
    case "package":
      return `using the package ${subject.name}`;
    case "host":
      return `reaching ${subject.host}`;
    case "choice":
      return `every option for ${JSON.stringify(subject.question)}`;
    case "unclear-task":
      return `your guessing at what task ${subject.task} means`;
    case "approach":
      return `the approach ${JSON.stringify(subject.approach)}`;
    case "add-work":
      return "adding an earlier version of the work to their app";
    case "by-eye":
      return `judging ${JSON.stringify(subject.criteria.map(({ text }) => text))} by eye`;
    case "step":
      return `the step "${subject.step}"`;
  }
}
