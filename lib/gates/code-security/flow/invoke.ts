import { bind } from "./bind";
import { perhaps } from "./branch";
import { both, common, noChecks, settled } from "./checks";
import { type Closure, type Frame, inside, paramsOf, type Run } from "./run";
import { parameterId, seed } from "./seeds";
import { type Checks, listOf, merged, none, recordOf, taintsIn, unknown, type Value } from "./value";

/** How many calls deep to go: further for real input than for a parameter that might be. */
const deepest = { input: 10, other: 3 };
const stepsForCalls = { input: 4000, other: 600 };

/** A call of the project's own function, followed into its body. */
export function invoke(run: Run, closures: Closure[], args: Value[], keywords: Value = unknown): Value {
  const [only] = closures;
  if (only && closures.length === 1) return follow(run, only, args, keywords);
  return merged(closures.map((closure) => perhaps(run, noChecks, () => follow(run, closure, args, keywords))));
}

/** A function that a library calls. What it is not handed here is guessed from its parameters. */
export function callBack(run: Run, closure: Closure, args: (Value | undefined)[]): Value {
  if (run.frames.some((frame) => frame.closure.func === closure.func) || run.frames.length > 2 * deepest.input)
    return unknown;
  if (run.entered.has(closure.func) && run.steps > stepsForCalls.input) return unknown;
  run.entered.add(closure.func);
  const given = paramsOf(closure).map((_, index) => args[index] ?? seed(run, closure, index, false));
  return perhaps(run, noChecks, () => runBody(run, closure, given));
}

/** A run of its own, for callers that are out of sight. */
export function enter(run: Run, closure: Closure): void {
  run.entered.add(closure.func);
  Object.assign(run, { checks: closure.checks, steps: 0, callSteps: { input: 0, other: 0 }, hasLeft: false });
  const given = paramsOf(closure).map((_, index) => seed(run, closure, index, true));
  const self = closure.self?.value;
  perhaps(run, noChecks, () => runBody(run, closure, given));
  // Only a constructor's guesses stay on the object, or those of every method would pile up there.
  if (closure.self && self && !/^(constructor|__init__)$/.test(closure.func.name)) closure.self.value = self;
}

/** `new Store(db)`, where `Store` is a function that fills in `this`. */
export function construct(run: Run, closure: Closure, args: Value[]): Value {
  const self = { value: recordOf(new Map()) };
  const result = follow(run, { ...closure, self }, args, unknown);
  return result.fields?.size ? result : self.value;
}

function follow(run: Run, closure: Closure, args: Value[], keywords: Value): Value {
  const given = paramsOf(closure).map(({ name, isRest, written, fallback }, index) => {
    if (isRest) return written.startsWith("**") ? keywords : listOf(args.slice(index));
    return args[index] ?? keywords.fields?.get(name) ?? (fallback ? run.evaluate(fallback, closure.scope) : none);
  });
  const worth = given.some(carriesInput) ? "input" : "other";
  const isFollowed =
    run.frames.length <= deepest[worth] &&
    run.callSteps[worth] < stepsForCalls[worth] &&
    run.frames.every((frame) => frame.closure.func !== closure.func);
  for (const [index, value] of given.entries()) {
    const id = parameterId(closure, index);
    run.harmlessArguments.set(id, (run.harmlessArguments.get(id) ?? true) && isAccountedFor(value));
  }
  if (!isFollowed) return unknown;
  const [start, spent] = [run.steps, run.callSteps[worth]];
  const result = runBody(run, closure, given);
  run.callSteps[worth] = spent + run.steps - start;
  return result;
}

function runBody(run: Run, closure: Closure, given: Value[]): Value {
  const { func, self } = closure;
  const scope = inside(closure.scope);
  const place = { path: scope.file.path, at: func.at };
  if (self) for (const name of ["this", "self", "cls"]) scope.cells.set(name, self);
  for (const [index, { target }] of paramsOf(closure).entries())
    bind(run, target, given[index] ?? unknown, scope, place, true);

  const frame: Frame = { closure, returns: [] };
  const { checks } = run;
  run.frames.push(frame);
  run.evaluate(func.body(), scope);
  run.frames.pop();
  const returns = run.hasLeft ? frame.returns : [...frame.returns, { value: none, checks: run.checks }];
  Object.assign(run, { hasLeft: false, checks: both(checks, common(returns.map((each) => each.checks))) });

  const shown = (truth: boolean): Checks =>
    common(
      returns
        .filter(({ value }) => value.truth !== !truth)
        .map(({ value, checks }) => both(checks, truth ? value.whenTrue : value.whenFalse)),
    );
  const result = merged(returns.map(({ value, checks }) => settled(value, checks)));
  return returns.length === 1 && result === none ? none : { ...result, whenTrue: shown(true), whenFalse: shown(false) };
}

function carriesInput(value: Value): boolean {
  const isExchange = ({ name }: Value): boolean => /^<(request|response)>/.test(name ?? "");
  return (
    isExchange(value) ||
    taintsIn(value).some(({ origin }) => origin === "input") ||
    [...(value.fields?.values() ?? [])].some(isExchange)
  );
}

/** The author chose it, or it is being followed from where it came. */
function isAccountedFor(value: Value): boolean {
  if (value.isFixed || taintsIn(value).length > 0) return true;
  return value.fields !== undefined && [...value.fields.values()].every((field) => field.isFixed || field.fields);
}
