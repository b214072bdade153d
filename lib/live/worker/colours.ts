// A frame with no legend gets its colours in the order in which its kinds first appear, which changes
// with the seed and the rules. So a page's runs share the colours that have been given out.
const bySeat = new Map<number | undefined, Map<string, string>>();

/** The colours of the kinds so far: those that anybody may see, or those that one seat has seen. */
export function coloursSoFar(seat?: number): Map<string, string> {
  if (!bySeat.has(seat)) bySeat.set(seat, new Map());
  return bySeat.get(seat)!;
}
