import type { ModelMessage } from "ai";

const mostCharacters = 120_000;
const leftOutForBuilder = "[This answer was dropped to save room. Call the tool again if you still need it.]";

/** Once a turn's tool answers grow long, the older ones go. Half go at once, since each cut loses the provider's cache. */
export function compactTurn(messages: ModelMessage[]): void {
  const outputs = messages
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .flatMap((part) => (part.type === "tool-result" && part.output.type === "text" ? part.output : []));
  let size = outputs.reduce((sum, { value }) => sum + value.length, 0);
  if (size <= mostCharacters) return;
  const latest = messages.findLast(({ role }) => role === "tool")?.content.length ?? 0;
  for (const output of outputs.slice(0, -latest)) {
    if (size <= mostCharacters / 2) return;
    if (output.value.length <= leftOutForBuilder.length) continue;
    size -= output.value.length - leftOutForBuilder.length;
    output.value = leftOutForBuilder;
  }
}
