// Matches the measures of two batches by name.
import type { MeasureKind, MeasureKinds } from "../../engine/data.ts";
import { InputError } from "../../engine/errors.ts";
import { listed, quote } from "../../engine/text.ts";
import { MEASURE_OPTION, requireNumeric } from "../design.ts";
import type { Experiment } from "../experiment.ts";
import { isNarrowed, numericMeasures } from "../tables.ts";
import type { UnmatchedMeasure } from "./result.ts";

/** Each of these kinds holds all the values of those before it. */
const NUMERIC_KINDS: readonly MeasureKind[] = ["binary", "whole", "real"];

/** The measures that are compared, in A's order, and those that would be if both batches had them. */
export interface MatchedMeasures {
  readonly kinds: MeasureKinds;
  readonly unmatched: readonly UnmatchedMeasure[];
}

/**
 * Matches the measures that are named. Without any it takes those that either batch was asked to
 * keep in its summary, or else all: `runs.csv` has every measure in any case.
 */
export function matchMeasures(
  [a, b]: readonly Experiment[],
  named: readonly string[] = [],
): MatchedMeasures {
  const all = [...new Set([a, b].flatMap(({ measures }) => Object.keys(measures)))]
    .map((name) => ({ name, a: kindIn(a, name), b: kindIn(b, name) }));
  const shared = kindsOf(all);
  if (numericMeasures(shared).length === 0) {
    const [inA, inB] = [a, b].map(({ measures }) => listed(numericMeasures(measures)) || "none");
    throw new InputError(
      `The batches have no numeric measure in common: A has ${inA}, and B has ${inB}.`,
    );
  }
  const unmatched = all.filter(({ name }) => !Object.hasOwn(shared, name));
  for (const name of named) requireShared(name, { shared, unmatched });

  const kept = [a, b].filter(isNarrowed).flatMap(({ summarized }) => summarized);
  const wanted = named.length > 0 ? named : kept;
  if (!wanted.some((name) => Object.hasOwn(shared, name))) return { kinds: shared, unmatched };
  const isWanted = ({ name }: UnmatchedMeasure): boolean => wanted.includes(name);
  return { kinds: kindsOf(all.filter(isWanted)), unmatched: unmatched.filter(isWanted) };
}

/** Why a measure cannot be compared, as a clause: `A has no such measure`. */
export function whyUnmatched({ a, b }: UnmatchedMeasure): string {
  if (a === undefined || b === undefined) {
    return `${a === undefined ? "A" : "B"} has no such measure`;
  }
  return a === "text" ? "A has text where B has numbers" : "B has text where A has numbers";
}

function requireShared(
  name: string,
  { shared, unmatched }: { shared: MeasureKinds; unmatched: readonly UnmatchedMeasure[] },
): void {
  const measure = unmatched.find((measure) => measure.name === name);
  if (measure !== undefined) {
    throw new InputError(
      `The measure ${quote(name)} cannot be compared: ${whyUnmatched(measure)}.`,
    );
  }
  requireNumeric(name, { option: MEASURE_OPTION, measures: shared });
}

function kindIn({ measures }: Experiment, name: string): MeasureKind | undefined {
  return Object.hasOwn(measures, name) ? measures[name] : undefined;
}

/** Those of some measures that both batches have, as text in both or as numbers in both. */
function kindsOf(measures: readonly UnmatchedMeasure[]): MeasureKinds {
  return Object.fromEntries(measures.flatMap(({ name, a, b }) => {
    if (a === undefined || b === undefined || (a === "text") !== (b === "text")) return [];
    return [[name, NUMERIC_KINDS.indexOf(a) > NUMERIC_KINDS.indexOf(b) ? a : b]];
  }));
}
