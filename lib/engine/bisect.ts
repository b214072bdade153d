/**
 * The position of the first item that passes a test, or the length if none does, by binary search.
 * The items that fail must all come before those that pass.
 */
export function firstPassing<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
