import { expect, test } from "vitest";
import { cases, courseOf } from "./cases";
import { runInMemory, runOnThisComputer } from "./run-case";

const amount = Number(process.env.GOALS ?? 40);

test.each(cases.slice(0, amount))(
  "goal %#, with a $builder builder, takes the same course with git and the sandbox",
  async (simulated) => {
    expect(courseOf((await runOnThisComputer(simulated)).goal)).toEqual(courseOf((await runInMemory(simulated)).goal));
  },
);
