import type { ChannelName } from "../../../domain/notice";
import type { Problem } from "../../../domain/problem";
import { outsideAddress } from "../../../store/home/outside-address";
import { channels } from "../../../store/home/secrets";
import { channelProblem } from "../../../store/notices";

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
