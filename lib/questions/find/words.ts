import { AS_FLAGS, flagOf, formatRule } from "../../engine/names.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import { runCall } from "../../options/command_line.ts";
import type { Answered, Wording } from "../question.ts";
import type { FindRequest, FindResult } from "./find.ts";

/** The answer in words. */
export function tell(
  answered: Answered<FindResult>,
  { request }: { request: FindRequest },
): Wording {
  const { result: { varied, found, tried }, measures } = answered;
  const { where = [], min, max, shrink, count: wanted = 1 } = request;
  const asked = describeSearch(request);
  const among = counted(tried, "run");
  const [best] = found;
  const names = Object.keys(measures);
  if (best === undefined) {
    const hasText = where.some((text) => measures[/\w+/.exec(text)![0]] === "text");
    const notes = [
      ...hasText ? ["Text must be spelt as in runs.csv, capitals included."] : [],
      "To try more, raise --runs or --vary the rules.",
    ];
    return { asked, sentence: `No match in ${among}.`, tables: [], notes, isMiss: true };
  }
  const extreme = min ?? max;
  const rules = AS_FLAGS.rules(best.rules);
  const rank = extreme !== undefined
    ? `the match with the ${min === undefined ? "most" : "least"} ${extreme}`
    : shrink
    ? "the shortest match"
    : `the first ${found.length > 1 ? `of ${grouped(found.length)} matches` : "match"}`;
  const place = `In ${among}, ${rank} is seed ${best.seed}`;
  const rows = found.map((run) => [
    ...varied.map((rule) => formatRule(run.rules[rule])),
    ...[run.seed, ...names.map((name) => run.measures[name] ?? "")].map(String),
  ]);
  return {
    asked,
    sentence: shrink && rules !== ""
      ? `The smallest rules found are ${rules}. ${place}.`
      : `${place}${rules && ` with ${rules}`}.`,
    tables: [[[...varied.map(flagOf), "seed", ...names], ...rows]],
    notes: found.length < wanted
      ? [`Only ${grouped(found.length)} of ${grouped(wanted)} were found.`]
      : [],
    confirmation: runCall(best.rules, { seed: best.seed }),
  };
}

/** What is looked for: `The search was for 5 runs where solved=1, with the lowest ticks.` */
function describeSearch({ where = [], min, max, shrink, count = 1 }: FindRequest): string {
  const conditions = where.length > 0 ? ` where ${listed(where)}` : "";
  const extreme = min ?? max;
  const order = extreme === undefined
    ? ""
    : `${conditions && ","} with the ${min === undefined ? "highest" : "lowest"} ${extreme}`;
  const smallest = shrink ? ", under the smallest rules that give a match" : "";
  return `The search was for ${counted(count, "run")}${conditions}${order}${smallest}.`;
}
