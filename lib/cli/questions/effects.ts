import { MAX_RUNS } from "../../batch/experiment.ts";
import { flagOf, formatRule } from "../../engine/rules.ts";
import { counted, grouped } from "../../engine/text.ts";
import {
  EFFECTS_BUDGET,
  effectsQuestion,
  type EffectsResult,
} from "../../questions/effects/effects.ts";
import { type Range, rangesOf } from "../../questions/rule_space.ts";
import type { Command } from "../command.ts";
import { type Asked, questionCommand, type View } from "./question_command.ts";
import { variedOf, VARY_FLAG } from "./vary_flag.ts";

// The values of the top rule that the confirming batch plays, and its most runs of each.
const CONFIRMING_VALUES = 5, CONFIRMING_RUNS = 10_000;

/** Ranks rules. */
export const command: Command = questionCommand({
  name: "effects",
  usage: "effects GAME [RULES] --vary RULE=VALUES... --measure NAME [FLAGS]",
  description: "Ranks the varied rules by their share of the variance of a measure's mean: by " +
    "itself (Sobol's first-order index), and with other rules too (the total index). Luck is " +
    "kept apart, so a rule that does nothing gets 0.",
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
      budget: args.whole("budget", { min: 1, max: MAX_RUNS }),
    }),
  view,
});

function view({ effects, luck, runs, leftOut }: EffectsResult, asked: Asked): View {
  const { subject, args } = asked, [measure] = Object.keys(asked.measures), [top, next] = effects;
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
  const rival = next?.totalHigh >= top.totalLow ? `, though ${flagOf(next.rule)} may be level` : "";
  const ranges = rangesOf(variedOf(args, subject.game), subject);
  const others = ranges.filter(({ rule }) => rule !== top.rule);
  const values = someValues(ranges.find(({ rule }) => rule === top.rule)!);
  return {
    sentence: top.total === 0
      ? `None of these rules has an effect on ${measure} that can be told from luck.`
      : `${flagOf(top.rule)} matters most to ${measure}${rival}.`,
    tables: [[["rule", "first", "95% interval", "total", "95% interval"], ...rows]],
    notes: [
      `Luck is ${percent(luck)} of the variance of ${measure} in ${counted(runs, "run")}. Of the ` +
      `rest, first is a rule's share by itself, and total its share with other rules too.`,
      ...leftOut === 0 ? [] : [
        `${measure} was missing from ${percent(leftOut)} of the samples, which were left out.`,
      ],
    ],
    confirmation: {
      command: "batch",
      rules: Object.fromEntries(
        others.map(({ rule, count, at }) => [rule, at(Math.floor(count / 2))]),
      ),
      flags: [
        ["vary", `${flagOf(top.rule)}=${values.join()}`],
        ["runs", Math.min(CONFIRMING_RUNS, Number((runs / 20).toPrecision(1)))],
        ["measure", measure],
      ],
    },
  };
}

/** A few of a range's values at equal steps, both ends included. */
function someValues({ count, isOrdered, at }: Range): string[] {
  const length = isOrdered ? Math.min(count, CONFIRMING_VALUES) : count;
  const step = (count - 1) / Math.max(1, length - 1);
  return Array.from({ length }, (_, i) => formatRule(at(Math.round(i * step))));
}

function percent(share: number): string {
  return `${Number((100 * share).toPrecision(2))}%`;
}
