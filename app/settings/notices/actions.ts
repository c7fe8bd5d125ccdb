"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, readForm, stay } from "@/app/forms";
import { channelNameSchema } from "@/lib/domain/notice";
import { fail, ok } from "@/lib/domain/problem";
import { allowOutsideAddress, connectEmail, connectSlack, disconnectChannel } from "@/lib/owner/settings/set-channels";
import { phoneLink } from "@/lib/owner/sign-in/links";

const text = z.string();

export async function connectSlackAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await connectSlack(readForm(form, { url: text }).url));
}

export async function connectEmailAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await connectEmail(readForm(form, { server: text, user: text, password: text, to: text })));
}

export async function disconnectChannelAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await disconnectChannel(readForm(form, { channel: channelNameSchema }).channel));
}

export async function allowOutsideAddressAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await allowOutsideAddress(readForm(form, { address: text }).address), "The address is saved.");
}

/** What it gives back is the link. */
export async function phoneLinkAction(): Promise<FormOutcome> {
  await requireOwner();
  const link = phoneLink();
  return link ? ok(link) : fail("There is no address for your phone yet.", "Save one first.");
}
