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
import { Figures } from "../batch/figures.ts";
import type { Command } from "../command.ts";
import { type AnswerText, type Asked, questionCommand } from "./question_command.ts";
import { variedOf, VARY_FLAG } from "./vary_flag.ts";

/** Searches for rules. */
export const command: Command = questionCommand({
  name: "tune",
  usage: "tune GAME [RULES] --vary RULE=VALUES... --target MEASURE=VALUE... [FLAGS]",
  description: "Searches the varied rules for those whose means come nearest to the targets, or " +
    "make one mean largest or smallest. It then measures its pick on seeds that the search never " +
    "saw. The status is 1 if a target is out of reach.",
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

function view(result: TuneResult, { args, measures }: Asked): AnswerText {
  const { rules, summary, targets, firstSeed, runs, searched } = result;
  const rows = summary.map(({ measure, mean, ciLow = mean, ciHigh = mean }, i) => {
    const kind = measures[measure], figures = new Figures(kind, [ciHigh - mean, mean - ciLow]);
    const row = [measure, figures.plain(mean), between(figures, [ciLow, ciHigh])];
    if (targets.length === 0) return row;
    const { value, tolerance, verdict } = targets[i];
    const wanted = between(new Figures(kind, [tolerance]), [value - tolerance, value + tolerance]);
    return [...row, wanted, verdict];
  });
  const header = ["measure", "mean", "95% interval", "target", "verdict"].slice(0, rows[0].length);
  return {
    sentence: sentenceOf(result, args.has("maximize") ? "largest" : "smallest"),
    tables: [[header, ...rows]],
    notes: [
      `The search took ${counted(searched, "run")}. These figures are from ` +
      `${grouped(runs)} seeds that it never saw.`,
      ...adviceFor(result),
    ],
    confirmation: {
      command: "batch",
      rules,
      flags: [["first-seed", firstSeed], ["runs", runs], ["measure", Object.keys(measures).join()]],
    },
    isMiss: targets.some(({ verdict }) => verdict === "missed"),
  };
}

function sentenceOf({ rules, summary, targets }: TuneResult, extreme: string): string {
  const pick = ruleWords(rules).join(" ");
  if (targets.length === 0) return `${pick} gives the ${extreme} mean of ${summary[0].measure}.`;
  const { missed, unsure } = Object.groupBy(targets, ({ verdict }) => verdict);
  const names = listed((missed ?? unsure ?? []).map(({ measure }) => measure));
  if (missed) return `The target for ${names} is out of reach. The nearest is ${pick}.`;
  if (unsure) return `${pick} comes near, but may miss the target for ${names}.`;
  return `${pick} meets ${targets.length === 1 ? "the target" : "the targets"}.`;
}

/** What may give a better answer, unless every target is met. */
function adviceFor({ targets, atEnd }: TuneResult): string[] {
  const { missed, unsure } = Object.groupBy(targets, ({ verdict }) => verdict);
  if (unsure && !missed) return ["More --runs would tell, and a larger --budget may come nearer."];
  if (atEnd.length > 0 && (missed || targets.length === 0)) {
    const ends = listed(atEnd.map(flagOf));
    return [`The pick is at an end of the range of ${ends}. A wider --vary may do better.`];
  }
  return missed ? ["A larger --budget, or other rules to vary, may come nearer."] : [];
}

function between(figures: Figures, ends: readonly [number, number]): string {
  return ends.map((end) => figures.plain(end)).join(" to ");
}
