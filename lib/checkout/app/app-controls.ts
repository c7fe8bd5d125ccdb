import type { AppControls } from "../../browser/visit";
import { fail, ok, type Result } from "../../domain/problem";
import { isDatabase } from "../services/known";
import { clockControls } from "./clock/clock-controls";
import type { FreshApp } from "./keep-fresh";
import type { AppOrder } from "./running-app";
import type { SavedSetUps } from "./saved-set-ups";

/** For one visit, which begins now. */
export function appControls(order: AppOrder, fresh: FreshApp, setUps: SavedSetUps): AppControls {
  const { spec, services } = order;
  let usedSince = services?.watchUse();
  const usedBefore: string[] = [];
  const usedStandIns = (): string[] => [...new Set([...usedBefore, ...(usedSince?.() ?? [])])];
  const signedUp = new Set(spec.sample.accounts.map(({ email }) => email.toLowerCase()));

  /** What an app does as it starts says nothing of what the steps rest on. */
  const restart = async (): Promise<Result> => {
    usedBefore.push(...(usedSince?.() ?? []));
    const restarted = await fresh.restart();
    usedSince = services?.watchUse();
    return restarted;
  };
  const addRows: AppControls["addRows"] = async ({ sql = "", accounts = [] }) => {
    if (!services || !spec.services.some(isDatabase)) {
      const cause = "It has rows for a test database, and this app has none that we can fill.";
      return sql.trim() ? fail(cause, "Write the set-up as steps.") : ok();
    }
    const unknown = accounts.filter(({ email }) => !signedUp.has(email.toLowerCase()));
    for (const { email } of unknown) signedUp.add(email.toLowerCase());
    const added = await services.addSample({ accounts: unknown, sql });
    if (!added.ok)
      return {
        ...added,
        lacksShape: /^(relation|column|function) .* does not exist/.test(added.problem.details ?? ""),
      };
    // A server may read its rows once, as it starts.
    const isStartOnly = sql.trim() && fresh.isAllStored() && spec.parts.some(({ start }) => start?.kind === "server");
    return isStartOnly ? restart() : added;
  };

  return {
    ...clockControls(order, fresh),
    restart,
    addRows,
    isAllStored: fresh.isAllStored,
    save: (key, guests) => setUps.save(key, { guests, standIns: usedStandIns(), signedUp: [...signedUp] }),
    saved: (key) => {
      const saved = setUps.find(key);
      if (!saved) return null;
      const restore = () => {
        usedBefore.push(...saved.standIns);
        for (const email of saved.signedUp) signedUp.add(email);
        return saved.restore();
      };
      return { guests: saved.guests, restore };
    },
    usedStandIns,
  };
}
