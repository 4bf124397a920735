/** The first of the items with the highest score. There must be one. */
export function maxBy<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
