// What a rule does to a measure, and the sentences that say so.
import type { Comparison } from "../../experiments/comparisons.ts";
import { grouped, listed } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { wrapping } from "../../page/words.ts";
import type { Interval } from "../../statistics/interval.ts";
import { formatFor, sameInAll } from "../../statistics/words.ts";
import type { Means } from "./means.ts";
import type { Level, VariedRule } from "./varied_rules.ts";

/** A level, and a measure's mean under it. */
export interface LevelMean extends Level {
  /** The combinations that the mean is over: those whose other rules give a value at every level. */
  readonly matched: ReadonlySet<number>;
  readonly mean: Interval;
}

/** The most that a rule changes a measure: from its baseline, or else between any two values. */
export interface Change {
  readonly rule: VariedRule;
  /** The rule's values under which the measure exists. */
  readonly levels: readonly LevelMean[];
  readonly from: LevelMean;
  readonly to: LevelMean;
  readonly difference: Comparison;
  /** How many differences were looked at to find it. */
  readonly among: number;
  /**
   * A difference without an interval is `untested`: there was one seed, or it was the same in all.
   * One is `partly` clear if it is not when the other rules are pooled, but is in some combinations.
   */
  readonly verdict: "clear" | "partly" | "untested" | "unclear" | "none";
}

/** What each rule does to a measure: clear changes first, the baseline's and then the largest. */
export function changesOf(means: Means, rules: readonly VariedRule[]): Change[] {
  const weight = (change: Change): number =>
    isNews(change) ? 1 + Number(isFromBaseline(change)) : 0;
  return rules.flatMap((rule) => changeOf(means, rule) ?? []).sort((a, b) =>
    weight(b) - weight(a) || Math.abs(b.difference.value) - Math.abs(a.difference.value)
  );
}

/** Whether a change is the one that `--baseline` asks about. */
export function isFromBaseline({ rule, from }: Change): boolean {
  return from.value === rule.baseline?.value;
}

/** Whether a change is one to lead with. */
export function isNews({ verdict }: Change): boolean {
  return verdict !== "unclear" && verdict !== "none";
}

function changeOf(means: Means, rule: VariedRule): Change | undefined {
  const levels = levelMeansOf(means, rule);
  if (levels.length < 2) return undefined;
  const between = ([from, to]: readonly LevelMean[], among: number): Change => {
    const difference = means.difference(to.matched, { from: from.matched, among })!;
    return { rule, levels, from, to, difference, among, verdict: verdictOn(difference) };
  };
  const base = levels.find(({ value }) => value === rule.baseline?.value);
  if (base !== undefined) {
    const changes = levels.filter((level) => level !== base)
      .map((level) => between([base, level], levels.length - 1))
      .sort((a, b) => Math.abs(b.difference.value) - Math.abs(a.difference.value));
    const change = changes.find(({ verdict }) => verdict === "clear") ?? changes[0];
    const isPartly = change.verdict !== "clear" &&
      means.comparisons.values().some((c) => c.isClear);
    return isPartly ? { ...change, verdict: "partly" } : change;
  }
  const ranked = levels.toSorted((a, b) => a.mean.value - b.mean.value);
  const extremes = levels.filter((level) => level === ranked[0] || level === ranked.at(-1));
  const pairs = levels.length * (levels.length - 1) / 2;
  if (!rule.isNumeric || pairs === 1) return between(extremes, pairs);
  // The ends of a range are not picked by their results, so a trend needs fewer seeds to show. Each
  // of the two tests may be wrong half as often as one.
  const largest = between(extremes, 2 * pairs);
  const trend = between([levels[0], levels.at(-1)!], 2);
  return largest.verdict === "unclear" && trend.verdict === "clear"
    ? trend
    : { ...largest, among: pairs };
}

/** The levels that have values, each over the same values of the other rules, if there are any. */
function levelMeansOf(means: Means, rule: VariedRule): LevelMean[] {
  const levels = rule.levels.filter(({ combinations }) => means.rowsOf(combinations).length > 0);
  // The combinations of every level come in the same order of the other rules.
  const lists = levels.map(({ combinations }) => [...combinations]);
  const isMatched = lists[0].map((_, i) => lists.every((list) => means.rows.has(list[i])));
  return levels.flatMap((level, i) => {
    const matched = new Set(lists[i].filter((_, place) => isMatched[place]));
    const mean = means.of(matched);
    return mean === undefined ? [] : [{ ...level, matched, mean }];
  });
}

function verdictOn({ value, low, seeds, isClear }: Comparison): Change["verdict"] {
  if (seeds === 0) return "unclear";
  if (value === 0) return "none";
  if (low === undefined) return "untested";
  return isClear ? "clear" : "unclear";
}

/** What follows a sentence's subject: `rises from 4.85 (priority rotate) to 7.96 (priority score)`. */
export function tellChange(change: Change, { isShare }: { isShare: boolean }): Markup {
  const { rule, from, to, difference, verdict } = change;
  if (verdict === "none") return markup`is the same at every value of ${rule.flag}`;
  if (verdict === "partly") return markup`changes with ${rule.flag} in some combinations`;
  const format = formatFor([from.mean, to.mean], { isShare });
  const [first, second] = [from, to].map(({ value, mean }) =>
    markup`<b>${format(mean.value)}</b> (${rule.flag} ${wrapping(value)}${
      value === rule.baseline?.value && ", the baseline"
    })`
  );
  const direction = difference.value > 0 ? "rises" : "falls";
  const verb = isNews(change) ? direction : `shows no clear change with ${rule.flag}: it goes`;
  return markup`${verb} from ${first} to ${second}`;
}

/** The subject of a sentence about a measure's mean. */
export function meanOf({ name, isShare }: { name: string; isShare: boolean }): Markup {
  return isShare
    ? markup`The share of runs with <b>${name}</b> = 1`
    : markup`The mean of <b>${name}</b>`;
}

/** A measure's largest change, and the rules that it is averaged over, without a full stop. */
export function tellLargestChange(
  result: { name: string; isShare: boolean; changes: readonly Change[] },
): Markup {
  const { changes: [change] } = result;
  const pooled = change.verdict === "partly" ? "" : otherRules(result.changes, [change]);
  return markup`${meanOf(result)} ${tellChange(change, result)}${
    pooled && `, averaged over ${whichValues(change)} of ${pooled}`
  }`;
}

/** The sentence that says whether a change is more than luck. */
export function tellVerdict(change: Change, { isShare }: { isShare: boolean }): string {
  const { difference: { value, low, high, seeds }, among, verdict } = change;
  if (verdict === "none") return "";
  if (verdict === "partly") {
    return "The table marks those combinations with a *. Over all of them, the change is not clear.";
  }
  if (seeds === 0) {
    return "Some combinations have too few values to tell whether the change is luck.";
  }
  if (seeds < 2) return "One seed is too few to tell whether the change is luck.";
  const format = formatFor([change.difference], { isShare, isDifference: true });
  const size = `${format(value)}${isShare ? " points" : ""}`;
  if (low === undefined || high === undefined) {
    return `The difference, ${size}, is ${sameInAll(seeds)}.`;
  }
  const missesZero = low > 0 || high < 0;
  const reason = missesZero ? `, because it is the largest of ${grouped(among)} differences` : "";
  const judgement = verdict === "clear"
    ? "is clear: luck alone gives a difference this large less than 1 time in 20"
    : `could be luck${reason}`;
  const ends = `${format(low)} to ${format(high)}`;
  return `The difference, ${size} (95% confidence interval ${ends}), ${judgement}.`;
}

/** Which of the other rules' values a change pools. It leaves out any that lack a mean at some level. */
export function whichValues(change: Change | undefined): string {
  const isWhole = change === undefined ||
    change.from.matched.size === change.from.combinations.size;
  return isWhole ? "all values" : "the comparable values";
}

/** The rules that are pooled when only some of them are told apart: `boredom and fear`. */
export function otherRules(all: readonly Change[], some: readonly (Change | undefined)[]): string {
  return listed(all.filter((change) => !some.includes(change)).map(({ rule }) => rule.flag));
}

/** At most that many levels, at equal steps, but always with the baseline, lowest and highest. */
export function thinned({ levels, from }: Change, most: number): readonly LevelMean[] {
  if (levels.length <= most) return levels;
  const ranked = levels.toSorted((a, b) => a.mean.value - b.mean.value);
  const kept = new Set([from, ranked[0], ranked.at(-1)!, levels[0], levels.at(-1)!]);
  const room = most - kept.size;
  for (let i = 1; i <= room; i++) kept.add(levels[Math.floor(i * levels.length / (room + 1))]);
  return levels.filter((level) => kept.has(level));
}
