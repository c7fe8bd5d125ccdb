import type { Socket } from "node:net";

export type UseCounter = {
  /** Counts what is sent to that kind of service through this connection, from now on. */
  count: (kind: string, socket: Socket) => void;
  /** What it gives names the kinds that were sent anything since. A connection from a pool may be far older. */
  watchUse: () => () => string[];
};

export function countUse(): UseCounter {
  const open = new Set<{ kind: string; sent: () => number }>();
  const closed = new Map<string, number>();
  const totals = (): Map<string, number> => {
    const sums = new Map(closed);
    for (const { kind, sent } of open) sums.set(kind, (sums.get(kind) ?? 0) + sent());
    return sums;
  };
  return {
    count: (kind, socket) => {
      const before = socket.bytesWritten;
      const entry = { kind, sent: () => socket.bytesWritten - before };
      open.add(entry);
      socket.once("close", () => {
        open.delete(entry);
        closed.set(kind, (closed.get(kind) ?? 0) + entry.sent());
      });
    },
    watchUse: () => {
      const before = totals();
      return () => [...totals()].flatMap(([kind, sent]) => (sent > (before.get(kind) ?? 0) ? [kind] : []));
    },
  };
}
