import { roundUp } from "../../engine/numbers.ts";
import { flagOf, formatRule } from "../../engine/rules.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import {
  budgetRange,
  EFFECTS_BUDGET,
  effectsQuestion,
  type EffectsResult,
} from "../../questions/effects/effects.ts";
import { type Range, rangesOf } from "../../questions/rule_space.ts";
import { sameInAll } from "../../statistics/words.ts";
import type { Command } from "../command.ts";
import type { Call } from "./command_parts.ts";
import { type AnswerText, type Asked, questionCommand } from "./question_command.ts";
import { variedOf, VARY_FLAG } from "./vary_flag.ts";

// The values of the top rule that the confirming batch plays, and its most runs of each.
const CONFIRMING_VALUES = 5, CONFIRMING_RUNS = 10_000;

/** Ranks rules. */
export const command: Command = questionCommand({
  name: "effects",
  usage: "effects GAME [RULES] --vary RULE=VALUES... --measure NAME [FLAGS]",
  description: "Ranks the varied rules by their share of the variance of a measure's mean: by " +
    "itself (Sobol's first-order index), and with other rules too (the total index). Luck is " +
    "kept apart, so a rule that does nothing gets about 0.",
  flags: {
    vary: VARY_FLAG,
    measure: { value: "NAME", help: "the measure to explain" },
    budget: { value: "N", help: `the runs to play in all (default ${grouped(EFFECTS_BUDGET)})` },
  },
  refusals: { runs: "effects divides its runs by itself: give how many in all as --budget N." },
  examples: [
    "effects haunt --vary hunters=1..8 --vary boredom=5..50 --measure solved",
  ],
  ask: (subject, args) =>
    effectsQuestion(subject, {
      vary: variedOf(args, subject.game),
      measure: args.text("measure")?.toLowerCase(),
      budget: args.whole("budget", budgetRange(args.all("vary").length)),
    }),
  view,
});

function view(result: EffectsResult, asked: Asked): AnswerText {
  const { effects, runs } = result;
  const [measure] = Object.keys(asked.measures);
  const rows = effects.map(({ rule, first, firstLow, firstHigh, total, totalLow, totalHigh }) => {
    const cells = (value: number, low: number, high: number): string[] => [
      value.toFixed(3),
      `${low.toFixed(3)} to ${high.toFixed(3)}`,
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
    confirmation: sweepOf(effects[0].rule, { asked, runs }),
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
  return `${flagOf(top.rule)} matters to ${measure}, but not clearly more than ${
    listed(rivals, "or")
  }.`;
}

function notesOf({ effects, luck, runs, leftOut }: EffectsResult, measure: string): string[] {
  const hasEffect = effects[0].totalLow > 0;
  const notes = [
    hasEffect
      ? `Luck is about ${percent(luck)} of the variance of ${measure} in ${
        counted(runs, "run")
      }. ` +
        "Of the rest, first is a rule's share by itself, and total its share with other rules too."
      : "A larger --budget or a wider --vary may show an effect.",
  ];
  if (leftOut === 0) return notes;
  const gap = `${measure} had no mean in ${percent(leftOut)} of the samples, after hundreds of ` +
    "tries each. Those were left out, and the intervals are wider for it.";
  return [...notes, gap];
}

/** The batch that varies one rule, with the others at their middles. */
function sweepOf(top: string, { asked, runs }: { asked: Asked; runs: number }): Call {
  const { subject, args, measures } = asked, { game } = subject;
  // A player's parameter does nothing unless that player plays, so the players still vary.
  const keys = top.includes(".") ? [top, game.playerKind?.rule] : [top];
  const { swept = [], held = [] } = Object.groupBy(
    rangesOf(variedOf(args, game), subject),
    ({ rule }) => keys.includes(rule) ? "swept" : "held",
  );
  return {
    command: "batch",
    rules: Object.fromEntries(held.map(({ rule, count, at }) => [rule, at(Math.floor(count / 2))])),
    flags: [
      ...swept.map((range) => ["vary", `${flagOf(range.rule)}=${someValues(range)}`] as const),
      ["runs", Math.min(CONFIRMING_RUNS, roundUp(Math.max(1, runs / 20)))],
      ["measure", Object.keys(measures)[0]],
    ],
  };
}

/** A few of a range's values at equal steps, both ends included. */
function someValues({ count, isOrdered, at }: Range): string {
  const length = isOrdered ? Math.min(count, CONFIRMING_VALUES) : count;
  const step = (count - 1) / Math.max(1, length - 1);
  return Array.from({ length }, (_, i) => formatRule(at(Math.round(i * step)))).join();
}

function percent(share: number): string {
  return `${Number((100 * share).toPrecision(share > 0.99 ? 4 : 2))}%`;
}
