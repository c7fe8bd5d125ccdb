import type { ChannelName } from "../../model/notice";
import type { Problem } from "../../model/problem";
import { channelProblem } from "../../store/notices";
import { outsideAddress } from "../../store/outside-address";
import { channels } from "../../store/secrets";

/** `to` says where notices go, and holds no secret. */
export type ChannelView = { to: string; problem: Problem | null } | null;
export type ChannelsView = Record<ChannelName, ChannelView> & { outsideAddress: string | null };

export async function viewChannels(): Promise<ChannelsView> {
  return { slack: await viewChannel("slack"), email: await viewChannel("email"), outsideAddress: outsideAddress() };
}

async function viewChannel(name: ChannelName): Promise<ChannelView> {
  const channel = channels.read(name);
  return (
    channel && {
      to: channel.name === "slack" ? new URL(channel.url).host : channel.to,
      problem: await channelProblem(name),
    }
  );
}
