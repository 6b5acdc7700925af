/** The first place in a sorted list whose item passes the test, or the list's length. */
export function firstWhere<Item>(sorted: readonly Item[], test: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(sorted[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
