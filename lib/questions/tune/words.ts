import { meanIn } from "../../experiments/comparisons.ts";
import { AS_FLAGS, flagOf } from "../../engine/names.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import { batchCall } from "../../options/batch.ts";
import type { Answered, Wording } from "../question.ts";
import type { TuneRequest, TuneResult } from "./tune.ts";
import { isWithin } from "./verdict.ts";
import { describeEnds, formatFor, sameInAll } from "../../statistics/words.ts";

/** The answer in words. */
export function tell(
  answered: Answered<TuneResult>,
  { request }: { request: TuneRequest },
): Wording {
  const { result, measures, isUnconfirmed } = answered;
  const { rules, summary, targets, firstSeed, runs, searched } = result;
  const rows = summary.map((row, i) => {
    const { measure, mean } = row;
    const quantity = { isShare: measures[measure] === "binary" };
    const interval = meanIn(row);
    const format = formatFor([interval], quantity);
    const lack = isUnconfirmed ? "none yet" : sameInAll(row.runs) || "none from 1 value";
    const cells = [measure, format(mean), describeEnds(interval, format) || lack];
    if (targets.length === 0) return cells;
    const { value, tolerance, verdict } = targets[i];
    const span = { value, low: value - tolerance, high: value + tolerance };
    const wanted = describeEnds(span, formatFor([span], quantity));
    return [...cells, wanted, isUnconfirmed ? "unconfirmed" : verdict];
  });
  const header = ["measure", "mean", "95% interval", "target", "verdict"].slice(0, rows[0].length);
  const source = isUnconfirmed
    ? "These means are from the few runs that the search chose by, so they may be too good."
    : `These figures are from ${grouped(runs)} seeds that the search did not use.`;
  const gaps = summary.filter((row) => !isUnconfirmed && row.runs < runs)
    .map((row) => ` ${row.measure} has a value in ${grouped(row.runs)} of them.`);
  return {
    sentence: sentenceOf(answered, request),
    tables: [[header, ...rows]],
    notes: [
      `The search took ${counted(searched, "run")}. ${source}${gaps.join("")}`,
      ...isUnconfirmed ? [] : adviceFor(result),
    ],
    confirmation: batchCall({ rules, firstSeed, runs, measures: Object.keys(measures) }),
    isMiss: missesOf(result).length > 0,
  };
}

/** The targets that were missed, or that lie apart from runs which all agreed. */
function missesOf({ targets, summary }: TuneResult): string[] {
  return targets.filter((target, i) =>
    target.verdict === "missed" ||
    (summary[i].ciLow === undefined && summary[i].runs > 1 && !isWithin(summary[i].mean, target))
  ).map(({ measure }) => measure);
}

function sentenceOf(
  { result, isUnconfirmed }: Answered<TuneResult>,
  { maximize }: TuneRequest,
): string {
  const { rules, summary, targets, isFlat } = result;
  const pick = AS_FLAGS.rules(rules);
  if (isUnconfirmed) return `The best so far is ${pick}.`;
  if (targets.length === 0) {
    const [{ measure }] = summary;
    const size = maximize === undefined ? "small" : "large";
    return isFlat
      ? `The search found no rules that change the mean of ${measure}. ${pick} is one of those tried.`
      : `${pick} is the best that the search found for a ${size} mean of ${measure}.`;
  }
  const misses = missesOf(result);
  if (misses.length > 0) {
    const nearest = isFlat
      ? `All the rules that were tried gave the same result as ${pick}`
      : `The nearest found is ${pick}`;
    return `Rules that meet the target for ${listed(misses)} were not found within this budget. ` +
      `${nearest}.`;
  }
  const unsure = targets.filter(({ verdict }) => verdict === "unsure").map(({ measure }) =>
    measure
  );
  if (unsure.length === 0) return `${pick} meets the target${targets.length === 1 ? "" : "s"}.`;
  const agreeing = summary.filter(({ measure, runs, ciLow }) =>
    unsure.includes(measure) && runs > 1 && ciLow === undefined
  );
  if (agreeing.length < unsure.length) {
    return `${pick} may meet the target for ${listed(unsure)}, but these runs cannot tell.`;
  }
  return `${pick} puts ${listed(unsure)} within the target, ${sameInAll(agreeing[0].runs)}. ` +
    "That is its mean, unless rarer runs differ.";
}

/** What may give a better answer, unless every target is met. */
function adviceFor(result: TuneResult): string[] {
  const { targets, summary, atEnd, isFlat } = result;
  const isMiss = missesOf(result).length > 0;
  const isRough = targets.some(({ verdict }, i) =>
    verdict === "unsure" && (summary[i].ciLow !== undefined || summary[i].runs === 1)
  );
  if (isRough && !isMiss) {
    return ["More --runs may settle it, and a larger --budget may find better rules."];
  }
  if (atEnd.length > 0 && !isFlat && (isMiss || targets.length === 0)) {
    const ends = listed(atEnd.map(flagOf));
    return [`The rules found are at an end of the range of ${ends}. A wider --vary may do better.`];
  }
  return isMiss || isFlat && targets.length === 0
    ? ["A larger --budget, or other rules to vary, may do better."]
    : [];
}
