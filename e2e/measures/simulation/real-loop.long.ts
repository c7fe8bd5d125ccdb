import { expect, test } from "vitest";
import { cases, courseOf } from "./cases";
import { runInMemory } from "./run-in-memory";
import { runInRealLoop } from "./run-in-real-loop";

const amount = Number(process.env.GOALS ?? 40);

test.each(cases.slice(0, amount))(
  "goal %#, with a $builder builder, takes the same course in the whole loop",
  async (simulated) => {
    expect(courseOf(await runInRealLoop(simulated))).toEqual(courseOf((await runInMemory(simulated)).goal));
  },
);
