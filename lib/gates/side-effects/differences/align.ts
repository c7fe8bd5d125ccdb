/** A run of things that differ, and the pair that stands just before it in both lists. */
export type UnlikeRun<Item> = { lost: Item[]; gained: Item[]; follows?: [Item, Item] };

/** Lines two lists up by the longest sequence that they share. */
export function align<Item>(
  before: Item[],
  after: Item[],
  keyOf: (item: Item) => string,
): { pairs: [Item, Item][]; stretches: UnlikeRun<Item>[] } {
  const ids = new Map<string, number>();
  const idOf = (item: Item): number => {
    const key = keyOf(item);
    if (!ids.has(key)) ids.set(key, ids.size);
    return ids.get(key) ?? 0;
  };
  const [old, now] = [before.map(idOf), after.map(idOf)];
  const width = now.length + 1;
  const lengths = new Uint16Array((old.length + 1) * width);
  const shared = (row: number, column: number): number => lengths[row * width + column] ?? 0;
  for (let row = old.length - 1; row >= 0; row--)
    for (let column = now.length - 1; column >= 0; column--)
      lengths[row * width + column] =
        old[row] === now[column]
          ? shared(row + 1, column + 1) + 1
          : Math.max(shared(row + 1, column), shared(row, column + 1));

  const [pairs, stretches] = [[] as [Item, Item][], [] as UnlikeRun<Item>[]];
  let stretch: UnlikeRun<Item> = { lost: [], gained: [] };
  for (let [row, column] = [0, 0]; row < old.length || column < now.length; ) {
    if (old[row] === now[column]) {
      const pair: [Item, Item] = [before[row++] as Item, after[column++] as Item];
      pairs.push(pair);
      stretches.push(stretch);
      stretch = { lost: [], gained: [], follows: pair };
    } else if (column >= now.length || (row < old.length && shared(row + 1, column) >= shared(row, column + 1)))
      stretch.lost.push(before[row++] as Item);
    else stretch.gained.push(after[column++] as Item);
  }
  return { pairs, stretches: [...stretches, stretch].filter(({ lost, gained }) => lost.length + gained.length > 0) };
}
