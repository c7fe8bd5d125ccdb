import { afterEach, describe, expect, test, vi } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { db } from "../database/database";
import { newId } from "../database/rows";
import { insertGoal } from "../goals/goals";
import { countDeaths, holdsLease, isAnyoneAtWork } from "./leases";
import { whileLeased } from "./while-leased";

const newProject = storedProjects();
const { signal } = new AbortController();
const deadPid = 2 ** 31 - 1;

const makers = {
  goal: async (projectId) => ({ goalId: (await insertGoal(projectId, { text: "Sell rye", state: "working" })).id }),
  release: async (projectId) => {
    const data = { id: newId(), projectId, state: "preparing", plan: {}, progress: {} };
    return { releaseId: (await db().release.create({ data })).id };
  },
};

afterEach(async () => {
  vi.useRealTimers();
  await db().lease.deleteMany();
});

describe.each(Object.keys(makers))("a %s", (kind) => {
  const make = async () => makers[kind](await newProject());

  test("is held while it is worked on, and let go even after a fault", async () => {
    const leased = await make();
    const work = async () => {
      throw new Error(`Held: ${await holdsLease(leased)}`);
    };
    await expect(whileLeased(leased, signal, work)).rejects.toThrow("Held: true");
    expect(await holdsLease(leased)).toBe(false);
  });

  test("is left to a holder that lives, and taken from one that has died", async () => {
    const leased = await make();
    await db().lease.create({ data: { ...leased, holder: "another", pid: process.pid, renewedAt: new Date() } });
    const deaths = [];
    const work = async () => void deaths.push(await countDeaths(leased));
    expect([await whileLeased(leased, signal, work), await isAnyoneAtWork(), deaths]).toEqual([false, true, []]);

    await db().lease.updateMany({ data: { pid: deadPid } });
    expect([await whileLeased(leased, signal, work), deaths]).toEqual([true, [1]]);
  });

  test("is told when its lease has passed to another, who keeps it", async () => {
    const leased = await make();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    await whileLeased(leased, signal, async (held) => {
      await db().lease.updateMany({ data: { holder: "another" } });
      vi.advanceTimersToNextTimer();
      await new Promise((resolve) => held.addEventListener("abort", resolve));
    });
    expect(await db().lease.findUnique({ where: leased })).toMatchObject({ holder: "another" });
  });
});
