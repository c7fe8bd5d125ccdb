import { registersRoute, routeDecorator } from "../catalogue/sources";
import type { Func } from "../syntax/tree";
import type { LibraryCall } from "./library";
import type { RouteRegistration, Run, VariableScope } from "./run";
import { unknown, type Value } from "./value";

/** `@app.get("/orders/<id>")` */
export function routeOf(run: Run, { decorators }: Func, scope: VariableScope): RouteRegistration | undefined {
  for (const decorator of decorators) {
    if (decorator.kind !== "call") continue;
    const by = run.evaluate(decorator.callee, scope).name ?? "";
    const args = decorator.args.map((arg) => run.evaluate(arg, scope));
    const address = args[0]?.text;
    if (address === undefined || !routeDecorator.test(by) || /mock/.test(by)) continue;
    const framework = /\b(fastapi|starlette|ninja|litestar)\b/.test(by + scope.file.text) ? "fastapi" : "flask";
    return { by: framework, address, options: args.at(-1) ?? unknown };
  }
  return undefined;
}

/** `app.get("/orders", handler)`. The handlers get a run of their own later. Null for any other call. */
export function registerRoutes({ name, args, place }: LibraryCall): Value | null {
  const handlers = args.flatMap(
    (arg) =>
      arg.closures ?? (arg.isList ? [...(arg.fields?.values() ?? [])].flatMap((each) => each.closures ?? []) : []),
  );
  const address = args[0]?.text ?? "";
  const kind = handlers.length > 0 && registersRoute.find((each) => each.name.test(name) && each.address.test(address));
  if (!kind || /node|callable/.test(kind.by) === /\.py$/i.test(place.path)) return null;
  // Validators that stand before the handler count as part of the route's description.
  const validators = args.flatMap((arg) => [arg, ...(arg.fields?.values() ?? [])]).flatMap((each) => each.name ?? []);
  for (const handler of handlers)
    handler.route = { by: kind.by, address, options: { name: validators.join(" "), taints: [] } };
  return { name: `${name}()`, taints: [] };
}
