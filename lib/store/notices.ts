import { type ChannelName, channelNameSchema, type Message, messageSchema, type News } from "../domain/notice";
import { type Problem, problemSchema } from "../domain/problem";
import { db, transact } from "./database/database";
import { Prisma } from "./generated/client";

export type DueNotice = { channel: ChannelName; key: string; message: Message; tries: number };

/** Longer than any send may take. If the sender dies, the notice is due again after this. */
const claimMs = 2 * 60_000;

/** Safe to repeat. */
export async function addNotices(channel: ChannelName, news: News[]): Promise<void> {
  const known = await db().notice.findMany({ where: { channel, key: { in: news.map(({ key }) => key) } } });
  for (const { key, message } of news.filter(({ key }) => !known.some((each) => each.key === key))) {
    const create = { channel, key, message, dueAt: new Date() };
    await transact(() => db().notice.upsert({ where: { channel_key: { channel, key } }, create, update: {} }), {
      quiet: true,
    });
  }
}

/** The oldest that is due, for this process alone. */
export async function claimNotice(now: Date): Promise<DueNotice | null> {
  const row = await db().notice.findFirst({ where: { dueAt: { lte: now } }, orderBy: { createdAt: "asc" } });
  if (!row) return null;
  const { channel, key, tries } = row;
  const data = { dueAt: new Date(now.getTime() + claimMs), tries: tries + 1 };
  const { count } = await transact(() => db().notice.updateMany({ where: { channel, key, tries }, data }), {
    quiet: true,
  });
  if (count === 0) return null;
  return {
    channel: channelNameSchema.parse(channel),
    key,
    message: messageSchema.parse(row.message),
    tries: tries + 1,
  };
}

export async function settleNotice(
  { channel, key }: DueNotice,
  problem: Problem | null,
  dueAt: Date | null,
): Promise<void> {
  await transact(() =>
    db().notice.updateMany({ where: { channel, key }, data: { dueAt, problem: problem ?? Prisma.DbNull } }),
  );
}

/** Why the channel's newest notice has not got through, if it has not. */
export async function channelProblem(channel: ChannelName): Promise<Problem | null> {
  const row = await db().notice.findFirst({ where: { channel, tries: { gt: 0 } }, orderBy: { createdAt: "desc" } });
  return problemSchema.nullable().parse(row?.problem ?? null);
}

export async function forgetNotices(channel: ChannelName): Promise<void> {
  await transact(() => db().notice.deleteMany({ where: { channel } }));
}

/** Those of the keys that no browser has shown. A browser is handed its news, so none of its rows is ever due. */
export async function findUnshown(keys: string[]): Promise<string[]> {
  const shown = await db().notice.findMany({ where: { channel: "browser", key: { in: keys } }, select: { key: true } });
  return keys.filter((key) => !shown.some((each) => each.key === key));
}

export async function markShown(key: string): Promise<void> {
  await transact(() => db().notice.create({ data: { channel: "browser", key, message: {} } }));
}
