import { z } from "zod";
import { limits } from "../../domain/goals/limits";
import type { Channel, ChannelName } from "../../domain/notice";
import { fail, ok, type Result } from "../../domain/problem";
import { setOutsideAddress } from "../../store/home/outside-address";
import { channels, channelsOnTrial } from "../../store/home/secrets";
import { forgetNotices } from "../../store/notices";
import { tooLong } from "../../wording/typed/too-long";
import { isThisComputer, readWebAddress } from "../../wording/typed/web-address";
import { askWorker } from "../ask-worker";
import { changeSharedSetting } from "../in-person";

export type TypedEmail = Record<"server" | "user" | "password" | "to", string>;

export async function connectSlack(typed: string): Promise<Result> {
  const url = readPrivateAddress(typed);
  return url.ok ? connect({ name: "slack", since: Date.now(), url: url.value.href }) : url;
}

export async function connectEmail({ server, password, ...typed }: TypedEmail): Promise<Result> {
  if ([server, password, typed.user, typed.to].some(({ length }) => length > limits.addressCharacters))
    return tooLong("One of the boxes", limits.addressCharacters);
  const to = z.email().safeParse(typed.to.trim().replace(/^mailto:|^.*<|>$/gi, "")).data;
  if (!to) return fail("That is not an email address.", "Give one address, such as name@example.com.");
  const url = URL.parse(`smtp://${server.trim().replace(/^\w+:\/\//, "")}`);
  if (!url?.hostname) return fail("That is not the name of a mail server.", "It looks like smtp.example.com:587");
  const [host, port] = [url.hostname.toLowerCase(), Number(url.port || 587)];
  return connect({ name: "email", since: Date.now(), host, port, user: typed.user.trim(), password, to });
}

export function disconnectChannel(name: ChannelName): Promise<Result> {
  return replaceChannel(name, null);
}

/** The address of a tunnel or proxy that leads to the dashboard. Empty closes that way in. */
export async function allowOutsideAddress(typed: string): Promise<Result> {
  const url = typed.trim() === "" ? ok(null) : readPrivateAddress(typed);
  if (!url.ok) return url;
  if (url.value && url.value.pathname !== "/")
    return fail("Wheelhouse needs an address of its own.", "Leave out all that comes after the name.");
  const origin = url.value?.origin ?? null;
  return changeSharedSetting({ outsideAddress: origin }, async () => setOutsideAddress(origin));
}

/** It is saved only once a test notice has got through. */
async function connect(channel: Channel): Promise<Result> {
  channelsOnTrial.write(channel.name, channel);
  const tested = await askWorker({ kind: "test-channel", channel: channel.name });
  channelsOnTrial.write(channel.name, null);
  return tested.ok ? replaceChannel(channel.name, channel) : tested;
}

function replaceChannel(name: ChannelName, channel: Channel | null): Promise<Result> {
  return changeSharedSetting({ channel: name, connected: channel !== null }, async () => {
    channels.write(name, channel);
    await forgetNotices(name);
  });
}

function readPrivateAddress(typed: string): Result<URL> {
  const url = readWebAddress(typed);
  if (!url.ok || url.value.protocol === "https:" || isThisComputer(url.value.hostname)) return url;
  return fail("Others could read what is sent to that address.", "Use one that starts with https.");
}
