"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, stay } from "@/app/forms";
import { approveProposal, declineProposal } from "@/lib/owner/goals/decisions/answer-proposal";
import { askAboutProposal } from "@/lib/owner/goals/decisions/ask-about-proposal";

const ids = { goalId: idSchema, proposalId: idSchema };

export async function approveAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, proposalId, choice } = readForm(form, { ...ids, choice: z.string().optional() });
  return goTo(await approveProposal(proposalId, choice), () => `/goals/${goalId}`);
}

export async function declineAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, proposalId, reason } = readForm(form, { ...ids, reason: z.string() });
  return goTo(await declineProposal(proposalId, reason), () => `/goals/${goalId}`);
}

export async function askAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { proposalId, question } = readForm(form, { proposalId: idSchema, question: z.string() });
  return stay(await askAboutProposal(proposalId, question));
}
