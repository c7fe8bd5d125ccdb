/** Gathers on the first call, and gives every later one the same answer. */
export function once<Value>(gather: () => Promise<Value>): () => Promise<Value> {
  let gathered: Promise<Value> | undefined;
  return () => (gathered ??= gather());
}
