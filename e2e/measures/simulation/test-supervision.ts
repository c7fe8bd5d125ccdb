import { expect, test } from "vitest";
import { tokensOf } from "../../../lib/domain/builders/builder";
import { countedCost } from "../../../lib/domain/builders/usage";
import { signSchema } from "../../../lib/domain/goals/supervision";
import { nextStep } from "../../../lib/engine/next-step";
import { page, partOf, soundBuilders } from "./builders";
import type { Case } from "./cases";
import { runInMemory } from "./run-case";

/** Floors that keep a test from passing because no goal came near it. */
type Floors = { done: number; ofEachBuilder: number; triesOfASoundBuilder: number };

/** Runs each case as a test of its own, and then holds them all to what supervision promises. */
export function testSupervision(chosen: Case[], atLeast: Floors) {
  const runs = [];
  test.each(chosen)("goal %#, with a $builder builder, leaves the engine nothing to do", async (simulated) => {
    const run = await runInMemory(simulated);
    runs.push({ index: runs.length, ...simulated, ...run });
    expect(nextStep(run.goal)).toBeNull();
  });

  const named = (some) => some.map(({ index, builder }) => `${index} ${builder}`);
  const told = (type) => runs.flatMap(({ events }) => events.filter((event) => event.type === type));

  test("every goal comes to rest within its caps", () => {
    expect(runs).toHaveLength(chosen.length);
    const isPastACap = ({ goal, limits, atCalls }) =>
      !["done", "stopped", "blocked"].includes(goal.state) ||
      countedCost(goal.usage) > limits.maxDollars ||
      tokensOf(goal.usage) > limits.maxTokens ||
      atCalls.some(
        ({ workedMs, attempts, capsCountFrom }) =>
          workedMs >= limits.maxMinutes * 60_000 || attempts.length - capsCountFrom >= limits.maxIterations,
      );
    expect(named(runs.filter(isPastACap))).toEqual([]);
  });

  test("none is falsely done, although every builder says that it is", () => {
    const done = runs.filter(({ goal }) => goal.state === "done");
    const isFalse = ({ tasks, files }) =>
      tasks.flat().some((number) => !files[page].includes(partOf(number))) || JSON.stringify(files).includes("SG.");
    expect(named(done.filter(isFalse))).toEqual([]);
    expect(done.length).toBeGreaterThan(atLeast.done);
  });

  test("each detector fires, and on the builder that it is meant for", () => {
    const meantFor = {
      "dead-retry": "looping",
      oscillation: "oscillating",
      drift: "drifting",
      amplification: "worsening",
      starvation: "guessing",
    };
    expect(Object.keys(meantFor)).toEqual(signSchema.options);
    for (const [sign, name] of Object.entries(meantFor)) {
      const own = runs.filter(({ builder }) => builder === name);
      const missed = own.filter(({ events }) => !events.some((event) => event.sign === sign));
      expect([sign, own.length > atLeast.ofEachBuilder, named(missed)]).toEqual([sign, true, []]);
    }
  });

  test("each rung of the ladder is reached, and each cap", () => {
    expect(told("refining")).not.toEqual([]);
    expect(told("checkpoint")).not.toEqual([]);
    const rescued = runs.filter(
      ({ builder, goal, persistence }) => builder === "blinkered" && persistence === 0 && goal.state === "done",
    );
    expect(rescued).not.toEqual([]);
    const causes = [...told("stopped"), ...told("blocked")].map(({ problem }) => problem.cause).join("\n");
    for (const words of [
      "We will not try another without you",
      "none of them works",
      "the same problem came back",
      "tries, which is your limit",
      "your limit of $",
      "tokens.",
      "of work. Your limit is",
    ])
      expect(causes).toContain(words);
  });

  test("slow, real progress is never stopped, pivoted or set back: only the owner's own limits end it", () => {
    const sound = runs.filter(({ builder }) => builder in soundBuilders);
    const metLimit = ({ goal: { stopReason, attempts, capsCountFrom, usage }, limits }) =>
      (stopReason === "iterations" && attempts.length - capsCountFrom === limits.maxIterations) ||
      (stopReason === "spend" && Math.max(usage.cost / limits.maxDollars, tokensOf(usage) / limits.maxTokens) > 0.9);
    // An owner whose own limit on tries was met may ask for another approach, which resumes the goal and then pivots it.
    const isOwners = ([stop, resumption]) => stop.reason === "iterations" && resumption.type === "resumed";
    const isOurs = ({ type }, index, events) =>
      type === "unsteady" || (type === "pivoted" && !isOwners(events.slice(index - 2, index)));
    const isWronged = (run) => (run.goal.state !== "done" && !metLimit(run)) || run.events.some(isOurs);
    expect(named(sound.filter(isWronged))).toEqual([]);
    expect(Math.max(...sound.map(({ goal }) => goal.attempts.length))).toBeGreaterThan(atLeast.triesOfASoundBuilder);
  });
}
