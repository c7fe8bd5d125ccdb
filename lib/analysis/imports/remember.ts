import path from "node:path";
import type { Code } from "../code/code";
import type { SourceFile } from "../code/source-file";

const mostFiles = 5000;

type Remembering<Value> = ((file: SourceFile) => Value) & {
  /** By path, for those that can be read. A file whose answer is known is not even opened. */
  ofFiles: (code: Code, paths: string[]) => Promise<Map<string, Value>>;
};

/** Works something out once for each content. The answer must not depend on where the file is. */
export function rememberByContent<Value>(work: (file: SourceFile) => Value): Remembering<Value> {
  const known = new Map<string, Value>();
  const keyOf = (file: Pick<SourceFile, "id" | "path">): string => file.id + path.posix.extname(file.path);
  const answerFor = (file: SourceFile): Value => {
    const key = keyOf(file);
    if (known.has(key)) return known.get(key) as Value;
    if (known.size >= mostFiles) known.delete(known.keys().next().value ?? "");
    const value = work(file);
    known.set(key, value);
    return value;
  };
  const ofFiles: Remembering<Value>["ofFiles"] = async (code, paths) => {
    const values = new Map<string, Value>();
    for (const file of paths) {
      const key = keyOf({ id: code.files.get(file)?.id ?? "", path: file });
      if (known.has(key)) values.set(file, known.get(key) as Value);
    }
    for (const file of (await code.open(paths.filter((each) => !values.has(each)))).files)
      values.set(file.path, answerFor(file));
    // In the order asked for, so that no answer depends on what was known.
    return new Map(paths.flatMap((file) => (values.has(file) ? [[file, values.get(file) as Value]] : [])));
  };
  return Object.assign(answerFor, { ofFiles });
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
