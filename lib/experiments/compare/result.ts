// What `compare` finds, as plain data. Its text, its page and the library all show this.
import type { MeasureKind } from "../../engine/data.ts";
import type { Axis, VariedValue } from "../experiment.ts";
import type { Combination } from "../sweep.ts";

/**
 * One of the two batches.
 *
 * @internal
 */
export interface ComparedBatch {
  readonly folder: string;
  readonly game: string;
  readonly firstSeed: number;
  /** The runs of each combination. */
  readonly runs: number;
  /** How many of its combinations the other batch lacks. */
  readonly leftOut: number;
  /** Whether its `runs.csv` was saved again, which may have rounded its real numbers. */
  readonly isRounded: boolean;
  /** Whether that file may also have been edited. Only a folder of an early version cannot tell. */
  readonly isDoubtful: boolean;
}

/**
 * A rule that either batch varies. Its `values` are those that are compared.
 *
 * @internal
 */
export interface ComparedAxis extends Axis {
  /** The values that only one batch has. Their combinations are left out. */
  readonly onlyA: readonly VariedValue[];
  readonly onlyB: readonly VariedValue[];
  /** The batch that has no value for this rule. Its runs stand beside each of the other's values. */
  readonly absentFrom?: "A" | "B";
}

/**
 * A rule that neither batch varies, with its two values. A batch that has none has `undefined`.
 *
 * @internal
 */
export interface RuleDifference {
  readonly rule: string;
  readonly a?: unknown;
  readonly b?: unknown;
}

/**
 * A difference in what played the runs. `a` and `b` are a name, a version or a hash.
 *
 * @internal
 */
export interface CodeDifference {
  /** `inputs` means that the same plug-ins, under the same rules, gave other probe runs. */
  readonly kind: "game" | "plugin" | "inputs" | "version" | "arithmetic";
  /** What the plug-in defines: `game dragon`. */
  readonly defines?: readonly string[];
  readonly a?: string;
  readonly b?: string;
}

/**
 * A measure that both batches have.
 *
 * @internal
 */
export interface ComparedMeasure {
  readonly name: string;
  /** The kind that holds the values of both batches. */
  readonly kind: MeasureKind;
  readonly meaning?: string;
  /** How many pairs of runs with the same seed differ in it, over all the combinations. */
  readonly changed: number;
}

/**
 * A measure that cannot be compared, with its kind in each batch that has it.
 *
 * @internal
 */
export interface UnmatchedMeasure {
  readonly name: string;
  readonly a?: MeasureKind;
  readonly b?: MeasureKind;
}

/**
 * One numeric measure under one combination. A figure that the runs do not give is `undefined`.
 *
 * @internal
 */
export interface ComparedRow {
  readonly rules: Combination;
  readonly measure: string;
  /** The smaller of `runsA` and `runsB`. */
  readonly runs: number;
  /** The runs of A that have a value, their mean, and its 95% interval. */
  readonly runsA: number;
  readonly meanA?: number;
  readonly lowA?: number;
  readonly highA?: number;
  /** The same for B. */
  readonly runsB: number;
  readonly meanB?: number;
  readonly lowB?: number;
  readonly highB?: number;
  /** B's mean minus A's, and its 95% interval. */
  readonly diff?: number;
  readonly diffLow?: number;
  readonly diffHigh?: number;
  /**
   * A difference with an interval is `clear` if it is more than luck, allowing for the number of all
   * the differences, and else `unclear`. One without is `constant` if all the runs agree on it,
   * `rounding` if they differ only in their last digits, and `untested` if they cannot bound it.
   */
  readonly verdict: "clear" | "unclear" | "constant" | "rounding" | "untested";
  /** On how many of the shared seeds the two runs differ in this measure. */
  readonly changed: number;
}

/**
 * Two batches side by side.
 *
 * @internal
 */
export interface Compared {
  readonly a: ComparedBatch;
  readonly b: ComparedBatch;
  readonly isSameFolder: boolean;
  /** How many seeds both batches played. */
  readonly sharedSeeds: number;
  readonly rules: readonly RuleDifference[];
  readonly code: readonly CodeDifference[];
  readonly vary: readonly ComparedAxis[];
  readonly measures: readonly ComparedMeasure[];
  readonly unmatchedMeasures: readonly UnmatchedMeasure[];
  readonly rows: readonly ComparedRow[];
  /** The rows as CSV. */
  readonly csv: string;
}
