import { tokensOf, type Usage } from "../../domain/builders/builder";
import type { Prices } from "../../domain/builders/price";
import type { Spending } from "../../domain/builders/spending";
import { addUsage, atPrices } from "../../domain/builders/usage";
import { goalSchema } from "../../domain/goals/goal";
import { dayOf } from "../../domain/projects/week";
import { db, transact } from "../database/database";
import { givenPrices } from "../settings";

const spendingColumns = { usage: true, workedMs: true, design: true } as const;
const spendingSchema = goalSchema.pick(spendingColumns);

/** Stored before and after every model call, so that spend is known even when the step that made it is thrown away. */
export async function recordUsage(goalId: string, ...more: Usage[]): Promise<void> {
  await transact(async () => {
    const row = await db().goal.findUnique({ where: { id: goalId }, select: { ...spendingColumns, projectId: true } });
    if (!row) return;
    const goal = spendingSchema.parse(row);
    const prices = await pricesFor(goal);
    const priced = more.map((each) => atPrices(prices, each));
    const usage = priced.reduce(addUsage, atPrices(prices, goal.usage));
    await db().goal.updateMany({ where: { id: goalId }, data: { usage } });
    await recordDailySpend(row.projectId, priced.reduce(addUsage));
  });
}

export async function pricesFor({ design }: Pick<Spending, "design">): Promise<Prices> {
  return { ...(await givenPrices()), ...design.prices };
}

export async function recordDailySpend(projectId: string, more: Usage): Promise<void> {
  const today = { projectId, day: dayOf(new Date()) };
  const [cost, unpricedTokens] = more.cost === null ? [0, tokensOf(more)] : [more.cost, 0];
  await transact(() =>
    db().dailySpend.upsert({
      where: { projectId_day: today },
      create: { ...today, cost, unpricedTokens },
      update: { cost: { increment: cost }, unpricedTokens: { increment: unpricedTokens } },
    }),
  );
}

/** `quiet` spares open pages a refresh that would show them nothing new. */
export async function recordWorkingTime(goalId: string, ms: number, { quiet }: { quiet: boolean }): Promise<void> {
  const data = { workedMs: { increment: Math.round(ms) } };
  await transact(() => db().goal.updateMany({ where: { id: goalId }, data }), { quiet });
}

/** Only what the breaker needs before each model call. */
export async function findSpending(goalId: string): Promise<Spending | null> {
  return spendingSchema
    .nullable()
    .parse(await db().goal.findUnique({ where: { id: goalId }, select: spendingColumns }));
}
