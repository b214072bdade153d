/** Seeds that follow one another. */
export interface SeedRange {
  readonly firstSeed: number;
  readonly count: number;
}

/**
 * Plays many seeds at once under one set of rules, with no events. It is only a quicker way to the
 * very measures that the game's plain rules give.
 */
export interface Kernel {
  /** The values of each text measure, by the measure's name. */
  readonly labels: Readonly<Record<string, readonly string[]>>;
  /**
   * Fills the start of a column for each measure, in the order of their declaration, with the
   * runs' values in seed order. A text measure's values are positions among its labels. One
   * array may stand for several columns that the caller does not want.
   *
   * It cannot be interrupted, so a caller begins with few seeds and goes by the time they take.
   *
   * @returns The positions, lowest first, of the runs that it has left for the plain rules to play.
   */
  play(seeds: SeedRange, columns: readonly Float64Array[]): readonly number[];
}

/** What a game's `loadKernel` gives. */
export interface KernelModule<Rules = unknown> {
  /** The kernel for these prepared rules, or `undefined` if they are beyond its limits. */
  kernelFor(rules: Rules): Kernel | undefined;
}
