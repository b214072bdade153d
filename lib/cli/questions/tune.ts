import { ruleWords } from "../../batch/command_words.ts";
import { InputError } from "../../engine/errors.ts";
import { flagOf } from "../../engine/rules.ts";
import { counted, grouped, listed, quote } from "../../engine/text.ts";
import { readReal } from "../../engine/numbers.ts";
import type { TargetValue } from "../../questions/tune/goal.ts";
import {
  BUDGET_RANGE,
  RUNS_RANGE,
  TUNE_BUDGET,
  tuneQuestion,
  type TuneResult,
} from "../../questions/tune/tune.ts";
import { isWithin } from "../../questions/tune/verdict.ts";
import { sameInAll } from "../../statistics/words.ts";
import { Figures, marginsOf } from "../batch/figures.ts";
import type { Command } from "../command.ts";
import { type AnswerText, type Asked, questionCommand } from "./question_command.ts";
import { variedOf, VARY_FLAG } from "./vary_flag.ts";

/** Searches for rules. */
export const command: Command = questionCommand({
  name: "tune",
  usage: "tune GAME [RULES] --vary RULE=VALUES... --target MEASURE=VALUE... [FLAGS]",
  description: "Searches the varied rules for those whose means come nearest to the targets, or " +
    "make one mean largest or smallest. It then measures its pick on seeds that the search never " +
    "saw. The status is 1 if it finds no rules for a target.",
  flags: {
    vary: VARY_FLAG,
    target: {
      value: "MEASURE=VALUE",
      help: "a wanted mean, give or take 1% (a point for a share), or a range of them (55..65); " +
        "may be repeated",
      isRepeatable: true,
    },
    maximize: { value: "MEASURE", help: "make this mean as large as can be" },
    minimize: { value: "MEASURE", help: "make this mean as small as can be" },
    budget: { value: "N", help: `the most runs to search with (default ${grouped(TUNE_BUDGET)})` },
    runs: { value: "N", help: "runs that measure the pick (default: up to a tenth of the budget)" },
  },
  examples: [
    "tune haunt --vary boredom=5..50 --vary fear=5..50 --target solved=0.5",
    "tune haunt --vary give-up=0..100 --vary hunters=1..8 --maximize solved",
  ],
  ask: (subject, args) =>
    tuneQuestion(subject, {
      vary: variedOf(args, subject.game),
      target: parseTargets(args.all("target")),
      maximize: args.text("maximize")?.toLowerCase(),
      minimize: args.text("minimize")?.toLowerCase(),
      budget: args.whole("budget", BUDGET_RANGE),
      runs: args.whole("runs", RUNS_RANGE),
    }),
  view,
});

function parseTargets(texts: readonly string[]): Record<string, TargetValue> {
  const targets = new Map<string, TargetValue>();
  for (const text of texts) {
    const [, name, rest = ""] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text.toLowerCase()) ?? [];
    const ends = rest.split("..").map(readTarget), [from, to = from] = ends;
    if (ends.length > 2 || ends.includes(undefined)) {
      throw new InputError(
        `--target takes MEASURE=VALUE or MEASURE=FROM..TO, like solved=0.5, not ${quote(text)}.`,
      );
    }
    if (targets.has(name)) throw new InputError(`--target names ${quote(name)} twice.`);
    targets.set(name, { from: from!, to: to! });
  }
  return Object.fromEntries(targets);
}

/** A number, or a percentage as the text view writes a share. */
function readTarget(text: string): number | undefined {
  return readReal(text.replace(/%\s*$/, "e-2"));
}

function view(result: TuneResult, asked: Asked): AnswerText {
  const { rules, summary, targets, firstSeed, runs, searched } = result;
  const { measures, isUnconfirmed } = asked;
  const rows = summary.map((row, i) => {
    const { measure, mean, ciLow, ciHigh } = row;
    const kind = measures[measure];
    const figures = new Figures(kind, marginsOf([row], "mean"));
    const lack = isUnconfirmed ? "none yet" : sameInAll(row.runs) || "none from 1 value";
    const interval = ciLow === undefined ? lack : between(figures, [ciLow, ciHigh!]);
    const cells = [measure, figures.plain(mean), interval];
    if (targets.length === 0) return cells;
    const { value, tolerance, verdict } = targets[i];
    const wanted = between(new Figures(kind, [tolerance]), [value - tolerance, value + tolerance]);
    return [...cells, wanted, isUnconfirmed ? "unconfirmed" : verdict];
  });
  const header = ["measure", "mean", "95% interval", "target", "verdict"].slice(0, rows[0].length);
  const source = isUnconfirmed
    ? "These means are from the few runs that picked it, and may flatter it."
    : `These figures are from ${grouped(runs)} seeds that it never saw.`;
  const gaps = summary.filter((row) => !isUnconfirmed && row.runs < runs)
    .map((row) => ` ${row.measure} has a value in ${grouped(row.runs)} of them.`);
  return {
    sentence: sentenceOf(result, asked),
    tables: [[header, ...rows]],
    notes: [
      `The search took ${counted(searched, "run")}. ${source}${gaps.join("")}`,
      ...isUnconfirmed ? [] : adviceFor(result),
    ],
    confirmation: {
      command: "batch",
      rules,
      flags: [["first-seed", firstSeed], ["runs", runs], ["measure", Object.keys(measures).join()]],
    },
    isMiss: missesOf(result).length > 0,
  };
}

/** The targets that nothing shows the pick to come near: neither its mean, nor an interval. */
function missesOf({ targets, summary }: TuneResult): string[] {
  return targets.filter((target, i) =>
    target.verdict === "missed" ||
    (summary[i].ciLow === undefined && !isWithin(summary[i].mean, target))
  ).map(({ measure }) => measure);
}

function sentenceOf(result: TuneResult, { args, isUnconfirmed }: Asked): string {
  const { rules, summary, targets, isFlat } = result;
  const pick = ruleWords(rules).join(" ");
  if (isUnconfirmed) return `The best so far is ${pick}.`;
  if (targets.length === 0) {
    const [{ measure }] = summary;
    const size = args.has("maximize") ? "large" : "small";
    return isFlat
      ? `The search found no rules that change the mean of ${measure}. ${pick} is one of those tried.`
      : `${pick} is the best that the search found for a ${size} mean of ${measure}.`;
  }
  const misses = missesOf(result);
  if (misses.length > 0) {
    const nearest = isFlat
      ? `All that were tried did as ${pick} does`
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
  if (isRough && !isMiss) return ["More --runs may tell, and a larger --budget may come nearer."];
  if (atEnd.length > 0 && !isFlat && (isMiss || targets.length === 0)) {
    const ends = listed(atEnd.map(flagOf));
    return [`The pick is at an end of the range of ${ends}. A wider --vary may do better.`];
  }
  return isMiss || isFlat && targets.length === 0
    ? ["A larger --budget, or other rules to vary, may do better."]
    : [];
}

function between(figures: Figures, ends: readonly [number, number]): string {
  return ends.map((end) => figures.plain(end)).join(" to ");
}
