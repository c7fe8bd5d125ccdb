/** Reads `/live` until it ends or fails. `EventSource` is of no use here, since it cannot send the owner's key. */
export async function hearChanges(signal: AbortSignal, onMessage: (data: string) => void): Promise<void> {
  const { ok, body } = await fetch("/live", { signal, cache: "no-store" });
  if (!ok || !body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data: ")) onMessage(line.slice("data: ".length));
  }
}
