import type { Arm } from "../syntax/tree";
import { both, common, settled } from "./checks";
import { type Run, type Variable, type VariableScope, write } from "./run";
import { type Checks, merged, none, type Value } from "./value";

type Outcome = { value: Value; checks: Checks; hasLeft: boolean; writes: Map<Variable, Value> };

/** Follows every arm, each knowing what its test showed, and goes on with what any of them may have done. */
export function choose(run: Run, arms: Arm[], scope: VariableScope): Value {
  const outcomes = arms.map(({ test, body }) => {
    const tested = test && run.evaluate(test, scope);
    const outcome = attempt(run, tested?.whenTrue, () => run.evaluate(body, scope));
    run.checks = both(run.checks, tested?.whenFalse);
    return outcome;
  });
  return rejoin(run, outcomes);
}

/** For code that may not run at all, such as a callback. */
export function perhaps(run: Run, shown: Checks | undefined, work: () => Value): Value {
  const outcome = attempt(run, shown, work);
  rejoin(run, [outcome, { value: none, checks: run.checks, hasLeft: false, writes: new Map() }]);
  return outcome.value;
}

function attempt(run: Run, shown: Checks | undefined, work: () => Value): Outcome {
  const { checks, journal } = run;
  const mine = new Map<Variable, Value>();
  Object.assign(run, { checks: both(checks, shown), journal: mine });
  const value = work();
  const writes = new Map([...mine.keys()].map((cell) => [cell, cell.value]));
  const outcome = { value, checks: run.checks, hasLeft: run.hasLeft, writes };
  for (const [cell, old] of mine) cell.value = old;
  Object.assign(run, { checks, journal, hasLeft: false });
  return outcome;
}

function rejoin(run: Run, outcomes: Outcome[]): Value {
  const live = outcomes.filter(({ hasLeft }) => !hasLeft);
  for (const cell of new Set(outcomes.flatMap(({ writes }) => [...writes.keys()]))) {
    const relevant = outcomes.filter(({ hasLeft, writes }) => !hasLeft || writes.has(cell));
    run.steps += outcomes.length;
    write(run, cell, merged(relevant.map(({ writes, checks }) => settled(writes.get(cell) ?? cell.value, checks))));
  }
  run.hasLeft = live.length === 0;
  if (live.length > 0) run.checks = common(live.map(({ checks }) => checks));
  return merged(live.map(({ value }) => value));
}
