import type { ChangeReach } from "../reach/reach";
import { noChecks } from "./checks";
import { evaluate } from "./evaluate";
import { enter } from "./invoke";
import { load } from "./modules";
import type { Event, Run } from "./run";
import { taintsIn } from "./value";

/** Walks every function of the entry files, and shows `watch` each call, setting and comparison on the way. */
export function follow(reach: ChangeReach, watch: (event: Event) => void): Pick<Run, "harmlessArguments" | "cutShort"> {
  const run: Run = {
    reach,
    watch,
    evaluate: (node, scope) => evaluate(run, node, scope),
    modules: new Map(),
    met: new Map(),
    entered: new Set(),
    harmlessArguments: new Map(),
    frames: [],
    checks: noChecks,
    hasLeft: false,
    journal: null,
    depth: 0,
    steps: 0,
    callSteps: { input: 0, other: 0 },
    cutShort: new Set(),
  };
  const entries = reach.entries.filter(({ language }) => language);
  const scopes = entries.map((file) => load(run, file));
  const paths = new Set(entries.map(({ path }) => path));
  enterAll(run, paths);
  // One route may keep input in a variable of the module, for an earlier route to show.
  const keeping = scopes.filter(({ cells }) =>
    [...cells.values()].some(({ value }) => !value.name && taintsIn(value).some(({ origin }) => origin === "input")),
  );
  run.entered.clear();
  enterAll(run, new Set(keeping.map(({ file }) => file.path)));
  return run;
}

/** A run meets more functions, so it goes on until none is left. Routes come first, as they know the most. */
function enterAll(run: Run, paths: Set<string>): void {
  for (;;) {
    const waiting = [...run.met.values()].filter(
      ({ func, scope, route }) => !run.entered.has(func) && (paths.has(scope.file.path) || (route && paths.size > 0)),
    );
    if (waiting.length === 0) return;
    for (const { func } of waiting.sort((one, other) => Number(!one.route) - Number(!other.route))) {
      const closure = run.met.get(func);
      if (closure && !run.entered.has(func)) enter(run, closure);
    }
  }
}
