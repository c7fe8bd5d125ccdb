import type { SgNode } from "@ast-grep/napi";
import { functionAround } from "./nodes";
import type { View } from "./view";

/** Works something out once for each file, for as long as the file is held. */
export function perFile<Value>(find: (view: View) => Value): (view: View) => Value {
  const known = new WeakMap<View, Value>();
  return (view) => {
    const value = known.get(view) ?? find(view);
    known.set(view, value);
    return value;
  };
}

/** The same for the function that a node is in, or else its file. Without this, a long function would take quadratic time. */
export function perFunction<Value>(find: (view: View, scope: SgNode) => Value): (view: View, inside: SgNode) => Value {
  const knownIn = perFile(() => new Map<number, Value>());
  return (view, inside) => {
    const [known, scope] = [knownIn(view), functionAround(inside) ?? view.root];
    const value = known.get(scope.id()) ?? find(view, scope);
    known.set(scope.id(), value);
    return value;
  };
}
