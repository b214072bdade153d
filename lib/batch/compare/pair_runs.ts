// Adds up the runs of two batches side by side. Only a block of each is in memory at a time.
import type { MeasureKinds } from "../../engine/data.ts";
import type { Pairing } from "../../experiments/compare/rules.ts";
import type { PairedTotals } from "../../experiments/compare/table.ts";
import type { Combination } from "../../experiments/sweep.ts";
import { numericMeasures } from "../../experiments/tables.ts";
import { AbortPoller } from "../../io/abort_poller.ts";
import { joinTotals, type Tally, tallyColumn, type Totals } from "../../statistics/tally.ts";
import type { StoredTable } from "../folder/layout.ts";
import { isRounded } from "../folder/reader.ts";
import { isRoundingOf } from "../folder/verify.ts";
import { BatchSide, NO_RUNS, ROWS_A_BLOCK, sharedSeedsOf } from "./batch_side.ts";

/** What is to be added up. */
interface Wanted {
  readonly pairings: readonly Pairing[];
  readonly kinds: MeasureKinds;
  /** Takes the totals of each numeric measure, as soon as its combination has been read. */
  onTotals(rules: Combination, totals: PairedTotals): void;
  readonly signal?: AbortSignal;
}

/** Reads both batches. Returns, for each measure, how many pairs of runs differ in it. */
export async function pairRuns(
  [runsOfA, runsOfB]: readonly StoredTable[],
  { pairings, kinds, onTotals, signal }: Wanted,
): Promise<Map<string, number>> {
  const shared = sharedSeedsOf(runsOfA.experiment, runsOfB.experiment);
  const poller = new AbortPoller(signal);
  using a = new BatchSide(runsOfA, { kinds, shared });
  using b = new BatchSide(runsOfB, { kinds, shared });
  await a.prepare(pairings.map(({ a }) => a), poller);
  await b.prepare(pairings.map(({ b }) => b), poller);

  const numeric = numericMeasures(kinds);
  const texts = Object.keys(kinds).filter((name) => kinds[name] === "text");
  const roundedInA = numeric.map((name) => isRoundedIn(runsOfA, name));
  const roundedInB = numeric.map((name) => isRoundedIn(runsOfB, name));
  const changes = new Map(Object.keys(kinds).map((name) => [name, 0]));
  const count = (name: string, more: number): void => {
    changes.set(name, changes.get(name)! + more);
  };
  for (const pairing of pairings) {
    const aloneInA = a.begin(pairing.a);
    const aloneInB = b.begin(pairing.b);
    const all = numeric.map((measure, i) => {
      const unshared = unpaired(aloneInB[i], aloneInA[i]);
      return { measure, kind: kinds[measure], a: aloneInA[i], b: unshared, changed: 0 };
    });
    for (let left = shared.count; left > 0; left -= ROWS_A_BLOCK) {
      const rows = Math.min(left, ROWS_A_BLOCK);
      a.read(rows);
      b.read(rows);
      for (const [i, totals] of all.entries()) {
        const ofA = a.numbers[i].subarray(0, rows);
        const ofB = b.numbers[i].subarray(0, rows);
        if (roundedInB[i]) undoRounding(ofB, ofA);
        else if (roundedInA[i]) undoRounding(ofA, ofB);
        totals.a = joinTotals(totals.a, tallyColumn(ofA));
        totals.b = joinTotals(totals.b, tallyColumn(ofB, ofA));
        totals.changed += countChanges([ofA, ofB], rows);
      }
      for (const [i, name] of texts.entries()) {
        count(name, countChanges([a.texts[i], b.texts[i]], rows));
      }
      if (poller.isDue) await poller.pause();
    }
    for (const totals of all) {
      count(totals.measure, totals.changed);
      onTotals(pairing.rules, totals);
    }
    if (poller.isDue) await poller.pause();
  }
  return changes;
}

/** The totals of runs that have no partner. They count as those whose partner has no value do. */
function unpaired(own: Tally, baseline: Tally): Totals {
  return { ...own, pairs: { differences: NO_RUNS, ownAlone: own, baselineAlone: baseline } };
}

function isRoundedIn(runs: StoredTable, measure: string): boolean {
  return isRounded(runs) && runs.experiment.measures[measure] === "real";
}

/** Without this, a spreadsheet's rounding would pass for a change in every run. */
function undoRounding(rounded: Float64Array, others: Float64Array): void {
  for (let i = 0; i < rounded.length; i++) {
    if (isRoundingOf(rounded[i], others[i])) rounded[i] = others[i];
  }
}

/** Two missing values are alike, and a missing one differs from any other. */
function countChanges([a, b]: readonly ArrayLike<number | string>[], rows: number): number {
  let changed = 0;
  for (let row = 0; row < rows; row++) if (!Object.is(a[row], b[row])) changed++;
  return changed;
}
