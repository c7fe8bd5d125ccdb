import { isOnThisComputer, type ModelConnection, modelsOf, priceNameOf } from "../../domain/builders/builder";
import type { Prices } from "../../domain/builders/price";
import { atPrices, countedCost } from "../../domain/builders/usage";
import type { Goal } from "../../domain/goals/goal";
import { ok, type Result } from "../../domain/problem";
import { transact } from "../../store/database/database";
import { applyGoalChange, findGoal, listGoals } from "../../store/goals/goals";
import { pricesFor } from "../../store/goals/usage";
import { givenPrices, setGivenPrices } from "../../store/settings";
import { readPrice, type TypedPrice } from "../../wording/typed/read-price";
import { changeSharedSetting } from "../in-person";
import { resumeGoal, spentCapOf } from "./resume-goal";

/**
 * The owner's word on what a model costs, for all projects. What open goals have used of it is counted anew, and the goal
 * that they gave it from carries on, if only the estimate had stopped it.
 */
export async function givePrice(priceName: string, typed: TypedPrice, goalId?: string): Promise<Result> {
  const price = readPrice(typed);
  if (!price.ok) return price;
  const payload = { price: `${priceName}: ${price.value.input}, ${price.value.output}` };
  await changeSharedSetting(payload, () =>
    transact(async () => {
      const given = { [priceName]: price.value };
      await setGivenPrices({ ...(await givenPrices()), ...given });
      for (const goal of await listGoals({ openOnly: true })) await countAnew(goal, goal.id === goalId ? given : {});
    }),
  );
  const goal = goalId ? await findGoal(goalId) : null;
  return goal?.stopReason === "spend" && !spentCapOf(goal) ? resumeGoal(goal.id) : ok();
}

/** `justGiven` comes first, since usage that names no model takes the first price. */
async function countAnew(goal: Pick<Goal, "id" | "usage" | "design">, justGiven: Prices): Promise<void> {
  const usage = atPrices({ ...justGiven, ...(await pricesFor(goal)) }, goal.usage);
  if (usage.cost !== goal.usage.cost || countedCost(usage) !== countedCost(goal.usage))
    await applyGoalChange(goal.id, { set: { usage } });
}

/** For "A model on this computer", which is offered as free. An address elsewhere may still send a bill. */
export async function countAsFree(connection: ModelConnection): Promise<void> {
  if (!isOnThisComputer(connection)) return;
  for (const model of modelsOf(connection))
    await givePrice(priceNameOf({ ...connection, model }), { input: "0", output: "0" });
}
