// The summaries that versions 1.0 and 1.1 stored, so that their folders can be verified. Their
// intervals were Student's and Wilson's alone, and a difference was over the seeds with both values.
import type { MeasureKind } from "../../engine/data.ts";
import { estimate, meanOf, pairedReach, sampleOf, written } from "../../statistics/estimate.ts";
import type { Reach } from "../../statistics/interval.ts";
import { studentMargin } from "../../statistics/mean.ts";
import { wilsonReach } from "../../statistics/share.ts";
import type { Tally } from "../../statistics/tally.ts";
import type { Methods } from "../../experiments/summary.ts";

/** Those of version 1.1. */
export const VERSION_1_1: Methods = formerMethods((differences, kind) =>
  kind === "binary" ? pairedReach(differences, { kind, size: 1 }) : studentReach(differences)
);

/** Those of version 1.0, which gave a difference of shares the interval of any other mean. */
export const VERSION_1_0: Methods = formerMethods(studentReach);

function formerMethods(
  differenceReach: (differences: Tally, kind: MeasureKind) => Reach | undefined,
): Methods {
  return {
    estimate(tally, kind) {
      const reach = kind === "binary"
        ? wilsonReach(sampleOf(tally).mean, tally.runs)
        : studentReach(tally);
      return { ...estimate(tally, kind), ...written(meanOf(tally), { kind, reach }) };
    },
    estimateDifference({ pairs }, { kind }) {
      const { differences } = pairs!;
      if (differences.runs === 0) return { mean: undefined };
      return written(meanOf(differences), { kind, reach: differenceReach(differences, kind) });
    },
  };
}

function studentReach(tally: Tally): Reach | undefined {
  if (tally.runs === 1) return undefined;
  const margin = studentMargin(sampleOf(tally));
  return { below: margin, above: margin };
}
