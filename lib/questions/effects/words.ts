import type { VariedValue } from "../../experiments/experiment.ts";
import { formatTo } from "../../engine/figures.ts";
import { flagOf } from "../../engine/names.ts";
import { roundUp } from "../../engine/numbers.ts";
import { counted, listed } from "../../engine/text.ts";
import { batchCall } from "../../options/batch.ts";
import type { Call } from "../../options/command_line.ts";
import type { Answered, Subject, Wording } from "../question.ts";
import type { EffectsRequest, EffectsResult } from "./effects.ts";
import { type Range, rangesOf } from "../rule_space.ts";
import { describeEnds, sameInAll } from "../../statistics/words.ts";

// The values of the top rule that the confirming batch plays, and its most runs of each.
const CONFIRMING_VALUES = 5;
const CONFIRMING_RUNS = 10_000;

/** The answer in words. */
export function tell(
  answered: Answered<EffectsResult>,
  { subject, request }: { subject: Subject; request: EffectsRequest },
): Wording {
  const { result } = answered;
  const { effects, runs } = result;
  const [measure] = Object.keys(answered.measures);
  const rows = effects.map(({ rule, first, firstLow, firstHigh, total, totalLow, totalHigh }) => {
    const format = formatTo(0.001);
    const cells = (value: number, low: number, high: number): string[] => [
      format(value),
      describeEnds({ value, low, high }, format),
    ];
    return [
      flagOf(rule),
      ...cells(first, firstLow, firstHigh),
      ...cells(total, totalLow, totalHigh),
    ];
  });
  return {
    sentence: sentenceOf(result, measure),
    tables: [[["rule", "first", "95% interval", "total", "95% interval"], ...rows]],
    notes: notesOf(result, measure),
    confirmation: sweepOf(effects[0].rule, { subject, request, runs }),
  };
}

function sentenceOf({ effects, runs, constant }: EffectsResult, measure: string): string {
  if (constant !== undefined) {
    return `${measure} is ${constant.value}, ${sameInAll(constant.runs)}, so they cannot tell ` +
      "which rule matters.";
  }
  const [top, ...others] = effects;
  if (top.totalLow === 0) {
    return `These ${counted(runs, "run")} cannot tell which rule matters to ${measure}.`;
  }
  if (others.length === 0) return `${flagOf(top.rule)} matters to ${measure}.`;
  const rivals = others.filter(({ totalHigh }) => totalHigh >= top.totalLow)
    .map(({ rule }) => flagOf(rule));
  if (rivals.length === 0) return `${flagOf(top.rule)} matters most to ${measure}.`;
  return `${flagOf(top.rule)} matters to ${measure}, but not clearly more than ` +
    `${listed(rivals, "or")}.`;
}

function notesOf({ effects, luck, runs, leftOut }: EffectsResult, measure: string): string[] {
  const hasEffect = effects[0].totalLow > 0;
  const betterVary = leftOut > 0 ? "--vary that keeps to where it has a value" : "wider --vary";
  const notes = [
    hasEffect
      ? `Luck is an estimated ${percent(luck)} of the variance of ${measure} in ` +
        `${counted(runs, "run")}. The indices share out the rest: first is a rule's effect by ` +
        "itself, and total includes its interactions with other rules."
      : `A larger --budget, or a ${betterVary}, may show an effect.`,
  ];
  if (leftOut === 0) return notes;
  const gap = `${measure} had no mean in ${percent(leftOut)} of the samples, after hundreds of ` +
    "tries or more. Those were left out, and the intervals are wider for it.";
  return [...notes, gap];
}

/** The batch that varies one rule, with the others at their middles. */
function sweepOf(
  top: string,
  { subject, request, runs }: { subject: Subject; request: EffectsRequest; runs: number },
): Call {
  // A player's parameter does nothing unless that player plays, so the players still vary.
  const keys = top.includes(".") ? [top, subject.game.playerKind?.rule] : [top];
  const { swept = [], held = [] } = Object.groupBy(
    rangesOf(request.vary, subject),
    ({ rule }) => keys.includes(rule) ? "swept" : "held",
  );
  return batchCall({
    rules: Object.fromEntries(held.map(({ rule, count, at }) => [rule, at(Math.floor(count / 2))])),
    vary: Object.fromEntries(swept.map((range) => [range.rule, someValues(range)])),
    runs: Math.min(CONFIRMING_RUNS, roundUp(Math.max(1, runs / 20))),
    measures: [request.measure!],
  });
}

/** A few of a range's values at equal steps, both ends included. */
function someValues({ count, isOrdered, at }: Range): VariedValue[] {
  const length = isOrdered ? Math.min(count, CONFIRMING_VALUES) : count;
  const step = (count - 1) / Math.max(1, length - 1);
  return Array.from({ length }, (_, i) => at(Math.round(i * step)));
}

function percent(share: number): string {
  return formatTo(0.01, { isShare: true })(share);
}
