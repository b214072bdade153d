/** The globals that a rewritten module uses. */
export const GLOBAL_NAMES = {
  math: "__lockstepMath",
  power: "__lockstepPower",
  raise: "__lockstepRaise",
} as const;

/** Text that takes the place of a part of a source, or is put in where `start` is `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  /** Neither this nor the part that it replaces has a line break, so every line keeps its number. */
  readonly text: string;
}

/** A source with its edits, which are in order and do not overlap. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  const parts = edits.map(({ start, text }, i) => source.slice(edits[i - 1]?.end, start) + text);
  return parts.join("") + source.slice(edits.at(-1)?.end);
}
