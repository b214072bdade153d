import { ruleWords } from "../../batch/command_words.ts";
import { MAX_RUNS } from "../../batch/experiment.ts";
import { flagOf, formatRule } from "../../engine/rules.ts";
import { counted, grouped } from "../../engine/text.ts";
import {
  COUNT_RANGE,
  FIND_RUNS,
  findQuestion,
  type FindResult,
} from "../../questions/find/find.ts";
import { parseAxis } from "../batch/sweep_flags.ts";
import type { Command } from "../command.ts";
import { type AnswerText, type Asked, questionCommand } from "./question_command.ts";

/** Looks for runs. */
export const command: Command = questionCommand({
  name: "find",
  usage: "find GAME [RULES] --where CONDITION... [FLAGS]",
  description: "Prints the first runs that meet every condition, and stops once it has them. " +
    "With --min or --max it looks through all the runs. The status is 1 if none matches.",
  flags: {
    where: {
      value: "CONDITION",
      help: "a measure, one of = != < <= > >=, and a value, a rule or a measure; may be repeated",
      isRepeatable: true,
    },
    vary: {
      value: "RULE=VALUES",
      help: "play each seed under these values too, as batch does; may be repeated",
      isRepeatable: true,
    },
    min: { value: "MEASURE", help: "the matches with the least of this measure" },
    max: { value: "MEASURE", help: "the matches with the most of this measure" },
    count: {
      value: "N",
      help: `matches to print (default 1, at most ${grouped(COUNT_RANGE.max)})`,
    },
    runs: {
      value: "N",
      help: `the most seeds for each combination (default: ${grouped(FIND_RUNS)} runs in all)`,
    },
    shrink: {
      help: "look for the smallest rules and the shortest run that still match; with --vary, " +
        "only those rules shrink",
    },
  },
  examples: [
    "find haunt --where solved=1 --where 'left_afraid>=2' --count 5",
    "find haunt --where solved=1 --min ticks",
    "find haunt --where solved=1 --where left_afraid=hunters --shrink",
  ],
  ask: (subject, args) =>
    findQuestion(subject, {
      vary: args.all("vary").map((text) => parseAxis(text, subject.game)),
      where: args.all("where"),
      min: args.text("min")?.toLowerCase(),
      max: args.text("max")?.toLowerCase(),
      count: args.whole("count", COUNT_RANGE),
      runs: args.whole("runs", { min: 1, max: MAX_RUNS }),
      shrink: args.has("shrink"),
    }),
  view,
});

function view({ varied, found, tried }: FindResult, { args, measures }: Asked): AnswerText {
  const among = counted(tried, "run"), [best] = found, names = Object.keys(measures);
  if (best === undefined) {
    const hasText = args.all("where").some((text) => measures[/\w+/.exec(text)![0]] === "text");
    const notes = [
      ...hasText ? ["Text must be spelt as in runs.csv, capitals included."] : [],
      "To try more, raise --runs or --vary the rules.",
    ];
    return { sentence: `No match in ${among}.`, tables: [], notes, isMiss: true };
  }
  const extreme = args.text("min") ?? args.text("max"), rules = ruleWords(best.rules).join(" ");
  const rank = extreme !== undefined
    ? `the match with the ${args.has("min") ? "least" : "most"} ${extreme}`
    : args.has("shrink")
    ? "the shortest match"
    : `the first ${found.length > 1 ? `of ${grouped(found.length)} matches` : "match"}`;
  const place = `In ${among}, ${rank} is seed ${best.seed}`;
  const wanted = args.whole("count", COUNT_RANGE) ?? 1;
  const rows = found.map((run) => [
    ...varied.map((rule) => formatRule(run.rules[rule])),
    ...[run.seed, ...names.map((name) => run.measures[name] ?? "")].map(String),
  ]);
  return {
    sentence: args.has("shrink") && rules !== ""
      ? `The smallest rules found are ${rules}. ${place}.`
      : `${place}${rules && ` with ${rules}`}.`,
    tables: [[[...varied.map(flagOf), "seed", ...names], ...rows]],
    notes: found.length < wanted
      ? [`Only ${grouped(found.length)} of ${grouped(wanted)} were found.`]
      : [],
    confirmation: { command: "run", rules: best.rules, flags: [["seed", best.seed]] },
  };
}
