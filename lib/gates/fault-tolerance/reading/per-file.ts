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
