/** A number for reading: to a few significant digits, but never rounded left of the point. */
export function figure(value: number, { isShare = false, digits = 4 } = {}): string {
  const scaled = isShare ? 100 * value : value;
  const decimals = digits - 1 - Math.floor(Math.log10(Math.abs(scaled) || 1));
  const rounded = Number(scaled.toFixed(Math.max(0, Math.min(digits, decimals))));
  const text = Math.abs(rounded).toLocaleString("en", { maximumFractionDigits: digits });
  return `${rounded < 0 ? "−" : ""}${text}${isShare ? "%" : ""}`;
}

/** At most that many of the items, at equal steps from the first, and the last. */
export function spread<T>(items: readonly T[], most: number): readonly T[] {
  if (items.length <= most) return items;
  const last = items.length - 1, step = Math.ceil(last / (most - 1));
  return items.filter((_, i) => i % step === 0 || i === last);
}
