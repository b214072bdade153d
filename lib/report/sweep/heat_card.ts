import { grouped, listed } from "../../engine/text.ts";
import type { Markup } from "../../drawing/markup.ts";
import { chartCard } from "../charts/card.ts";
import { meanAxis, withFigures } from "../charts/words.ts";
import { type Change, thinned } from "./changes.ts";
import { poolingNote, poolingTitle } from "./pooling.ts";
import type { NumericResult } from "./results.ts";
import type { Level } from "./varied_rules.ts";

const MOST_TILES = 20;
const MOST_NAMED_TILES = 24;

/** A heat map of a measure by two rules. */
export function heatCard(result: NumericResult, [first, second]: readonly Change[]): Markup {
  // Of two rules of names, the longer list goes down the side, where there is room for it.
  const [across, down] = first.rule.isNumeric ? [first, second] : [second, first];
  const [xs, ys] = [across, down].map(tileLevels);
  const { name, means, isShare } = result;
  const rows = ys.map((y) => ({
    name: y.value,
    to: y.to,
    points: xs.flatMap((x) => {
      const mean = means.of(x.combinations.intersection(y.combinations));
      return mean ? { at: x.value, to: x.to, ...mean, hint: `${x.label}, ${y.label}` } : [];
    }),
  })).filter(({ points }) => points.length > 0);
  const joined = [across, down].filter((change) => valuesInTile(change) > 1)
    .map((change) => `${valuesInTile(change)} values of ${change.rule.flag}`);
  const count = down.rule.isNumeric ? undefined : ys.length;
  const columns = across.rule.isNumeric || xs.length === across.levels.length
    ? ""
    : ` Shows ${xs.length} of the ${grouped(across.levels.length)} values of ${across.rule.flag}.`;
  return chartCard({
    ...meanAxis(result),
    kind: "heat",
    title: `${name} by ${across.rule.flag} and ${down.rule.flag}` +
      poolingTitle(result, [across, down]),
    note: `Each tile is ${isShare ? "a share of runs" : "a mean"}.` +
      (joined.length > 0 ? ` A tile pools ${listed(joined)}, starting at its label.` : "") +
      poolingNote(result, { drawn: [down, across], count }) + columns,
    along: across.rule.flag,
    splitBy: down.rule.flag,
    names: xs.map(({ value }) => value),
    series: withFigures(rows, { isShare }),
  });
}

/** A rule's values for a side of a heat map. A long list of numbers is pooled in equal parts. */
function tileLevels(change: Change): (Level & { to?: number; label: string })[] {
  const { flag, isNumeric } = change.rule;
  const levels = isNumeric ? change.levels : thinned(change, MOST_NAMED_TILES);
  const size = valuesInTile(change);
  return [...Map.groupBy(levels, (_, i) => Math.floor(i / size)).values()].map((part) => ({
    value: part[0].value,
    to: size > 1 ? Number(part.at(-1)!.value) : undefined,
    combinations: new Set(part.flatMap(({ combinations }) => [...combinations])),
    label: `${flag} ${part[0].value}${part.length > 1 ? ` to ${part.at(-1)!.value}` : ""}`,
  }));
}

function valuesInTile({ rule, levels }: Change): number {
  return rule.isNumeric ? Math.ceil(levels.length / MOST_TILES) : 1;
}
