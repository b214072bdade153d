// What a rule does to a measure, and the sentences that say so.
import { grouped, listed } from "../../engine/text.ts";
import { type Markup, markup } from "../../page/markup.ts";
import { wrapping } from "../../page/words.ts";
import { formatFor, type Interval } from "../charts/intervals.ts";
import type { Means } from "./means.ts";
import type { Level, VariedRule } from "./varied_rules.ts";

/** A level, and a measure's mean over all the runs that have it. */
export interface LevelMean extends Level {
  readonly mean: Interval;
}

/** The most that a rule changes a measure: from its baseline, or else between any two values. */
export interface Change {
  readonly rule: VariedRule;
  /** The rule's values under which the measure exists. */
  readonly levels: readonly LevelMean[];
  readonly from: LevelMean;
  readonly to: LevelMean;
  readonly difference: Interval;
  /** How many differences it is the largest of. */
  readonly among: number;
  /** With one seed, a difference is `untested`. */
  readonly verdict: "real" | "untested" | "unclear" | "none";
}

/** What each rule does to a measure: clear changes first, the baseline's and then the largest. */
export function changesOf(means: Means, rules: readonly VariedRule[]): Change[] {
  const weight = (change: Change): number =>
    isClear(change) ? 1 + Number(isFromBaseline(change)) : 0;
  return rules.flatMap((rule) => changeOf(means, rule) ?? []).sort((a, b) =>
    weight(b) - weight(a) || Math.abs(b.difference.value) - Math.abs(a.difference.value)
  );
}

/** Whether a change is the one that `--baseline` asks about. */
export function isFromBaseline({ rule, from }: Change): boolean {
  return from.value === rule.baseline?.value;
}

/** Whether a change is one to lead with. */
export function isClear({ verdict }: Change): boolean {
  return verdict === "real" || verdict === "untested";
}

function changeOf(means: Means, rule: VariedRule): Change | undefined {
  const levels = rule.levels.flatMap((level) => {
    const mean = means.of(level.combinations);
    return mean === undefined ? [] : { ...level, mean };
  });
  if (levels.length < 2) return undefined;
  const ranked = levels.toSorted((a, b) => a.mean.value - b.mean.value);
  const extremes = [ranked[0], ranked.at(-1)!], others = levels.length - 1;
  const between = ([from, to]: readonly LevelMean[], among: number): Change => {
    const difference = means.difference(to.combinations, from.combinations)!;
    const tested = means.isReal(difference, among) ? "real" : "unclear";
    const verdict = difference.value === 0 ? "none" : means.canTest ? tested : "untested";
    return { rule, levels, from, to, difference, among, verdict };
  };
  const base = levels.find(({ value }) => value === rule.baseline?.value);
  if (base !== undefined) {
    const distance = ({ mean }: LevelMean): number => Math.abs(mean.value - base.mean.value);
    const [farthest] = extremes.filter((level) => level !== base).sort((a, b) =>
      distance(b) - distance(a)
    );
    return between([base, farthest], others);
  }
  const largest = between(
    levels.filter((level) => extremes.includes(level)),
    levels.length * others / 2,
  );
  if (!rule.isNumeric || largest.verdict !== "unclear") return largest;
  // The ends of a range are not picked by their results, so a trend needs fewer seeds to show.
  const trend = between([levels[0], levels[others]], 2);
  return trend.verdict === "real" ? trend : largest;
}

/** What follows the measure's name: `rises from 4.85 (priority rotate) to 7.96 (priority score)`. */
export function tellChange(change: Change, { isShare }: { isShare: boolean }): Markup {
  const { rule, from, to, difference, verdict } = change;
  if (verdict === "none") return markup`has the same mean at every value of ${rule.flag}`;
  const format = formatFor([from.mean, to.mean], { isShare });
  const [first, second] = [from, to].map(({ value, mean }) =>
    markup`<b>${format(mean.value)}</b> (${rule.flag} ${wrapping(value)}${
      value === rule.baseline?.value && ", the baseline"
    })`
  );
  const direction = difference.value > 0 ? "rises" : "falls";
  const verb = isClear(change) ? direction : `shows no clear change with ${rule.flag}: it goes`;
  return markup`${verb} from ${first} to ${second}`;
}

/** The sentence that says whether a change is more than luck. */
export function tellVerdict(change: Change, { isShare }: { isShare: boolean }): string {
  const { difference: { value, low, high }, among, verdict } = change;
  if (verdict === "none") return "";
  if (verdict === "untested" || low === undefined || high === undefined) {
    return "One seed cannot tell that from luck.";
  }
  const format = formatFor([change.difference], { isShare, isDifference: true });
  const size = `${format(value)}${isShare ? " points" : ""}`;
  const reason = low * high > 0 ? `, as it is the largest of ${grouped(among)}` : "";
  return `The difference, ${size} (95% interval ${format(low)} to ${format(high)}), ` +
    `${verdict === "real" ? "is real: it is too large to be luck" : `could be luck${reason}`}.`;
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
