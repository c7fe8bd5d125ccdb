import { type ChannelName, channelNameSchema } from "../../domain/notice";
import { fail, ok, type Result } from "../../domain/problem";
import { channels, channelsOnTrial } from "../../store/home/secrets";
import { addNotices, claimNotice, settleNotice } from "../../store/notices";
import { gatherNews } from "./gather-news";
import { sendMessage } from "./send-message";

/** The waits double from ten seconds, so the last try comes after about a day. */
const mostTries = 14;
const firstWaitMs = 10_000;

/** Puts what has happened since then in line, for each channel that the owner has set up. Safe to repeat. */
export async function queueNotices(since: Date): Promise<void> {
  const open = channelNameSchema.options.flatMap((name) => channels.read(name) ?? []);
  if (open.length === 0) return;
  const news = await gatherNews(since);
  for (const channel of open)
    await addNotices(
      channel.name,
      news.filter(({ at }) => at.getTime() >= channel.since),
    );
}

/** Sends the oldest notice that is due. False when there was none. */
export async function sendNextNotice(now: Date): Promise<boolean> {
  const notice = await claimNotice(now);
  if (!notice) return false;
  const channel = channels.read(notice.channel);
  const sent = channel && (await sendMessage(channel, notice.message));
  if (!sent || sent.ok) await settleNotice(notice, null, null);
  else {
    const waitMs = Math.max(sent.retryMs ?? 0, firstWaitMs * 2 ** (notice.tries - 1));
    const mayRetry = sent.retryMs !== undefined && notice.tries < mostTries;
    await settleNotice(notice, sent.problem, mayRetry ? new Date(now.getTime() + waitMs) : null);
  }
  return true;
}

export async function testChannel(name: ChannelName): Promise<Result> {
  const channel = channelsOnTrial.read(name);
  if (!channel) return fail("The test was cut short.", "Try again.");
  const text = "You will hear from us here when the work needs you, stops or is done, and when a release ends.";
  const sent = await sendMessage(channel, { title: "Wheelhouse can reach you", text, path: "/" });
  return sent.ok ? ok() : { ok: false, problem: sent.problem };
}
