/**
 * Joins two connections. `pipeline` will not do: when one closes, it drops what the other has yet to send.
 * @param {import("node:stream").Duplex} one
 * @param {import("node:stream").Duplex} other
 */
export function join(one, other) {
  carry(one, other);
  carry(other, one);
}

/** @param {import("node:stream").Duplex} from @param {import("node:stream").Duplex} to */
function carry(from, to) {
  const finish = () => to.end(() => to.destroy());
  if (from.destroyed) finish();
  from.on("error", () => from.destroy());
  from.on("close", finish).pipe(to);
}
