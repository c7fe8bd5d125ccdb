/** Does the work on the first call, and gives every later one the same answer. */
export function once<Value>(work: () => Value): () => Value {
  let answer: Value | undefined;
  return () => (answer ??= work());
}
