import path from "node:path";
import type { SourceFile } from "../code/source-file";

const mostFiles = 5000;

/** Works something out once for each content. The answer must not depend on where the file is. */
export function rememberByContent<Value>(work: (file: SourceFile) => Value): (file: SourceFile) => Value {
  const known = new Map<string, Value>();
  return (file) => {
    const key = file.id + path.posix.extname(file.path);
    if (known.has(key)) return known.get(key) as Value;
    if (known.size >= mostFiles) known.delete(known.keys().next().value ?? "");
    const value = work(file);
    known.set(key, value);
    return value;
  };
}

/** Works something out once for each key, for as long as `owner` lives. */
export function rememberWithin<Owner extends object, Value>(
  work: (owner: Owner, key: string) => Value,
): (owner: Owner, key: string) => Value {
  const owners = new WeakMap<Owner, Map<string, Value>>();
  return (owner, key) => {
    const known = owners.get(owner) ?? new Map<string, Value>();
    owners.set(owner, known);
    if (!known.has(key)) known.set(key, work(owner, key));
    return known.get(key) as Value;
  };
}
