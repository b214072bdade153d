import type { Rules } from "../../engine/rule_spec.ts";

/** The rules of collect. */
export const COLLECT_RULES = {
  size: { kind: "whole", min: 3, max: 1_000, help: "side of the board; derived from the seed" },
  players: { kind: "whole", default: 2, min: 1, max: 8, help: "players on the board" },
  itemPercent: {
    kind: "whole",
    default: 15,
    min: 1,
    max: 100,
    help: "percent of squares that hold an item",
  },
  maxTicks: {
    kind: "whole",
    default: 10_000,
    min: 1,
    max: 10_000_000,
    help: "ticks after which the game ends regardless",
  },
  priority: {
    kind: "choice",
    default: "score",
    values: ["score", "rotate"],
    help: "who is served first",
  },
  bots: {
    kind: "choice",
    default: "greedy",
    values: ["greedy", "random"],
    joined: true,
    open: true,
    help: "the players' bots; several are dealt to the seats in turn",
  },
} as const;

/** The resolved rules of collect. */
export type CollectRules = Rules<typeof COLLECT_RULES>;

/** The measures of collect: five of the game, then a win and a score for each seat. */
export type CollectMeasureKinds = {
  readonly size: "whole";
  readonly items: "whole";
  readonly ticks: "whole";
  readonly margin: "whole";
  readonly draw: "binary";
  readonly [win: `win_${number}`]: "binary";
  readonly [score: `score_${number}`]: "whole";
};

const MEANINGS = new Map([
  ["size", "the side of the board"],
  ["items", "items on the board at the start"],
  ["ticks", "ticks played"],
  ["margin", "the highest score less the next"],
  ["draw", "whether the highest score is shared"],
]);

/** What a measure means. */
export function describeMeasure(name: string): string | undefined {
  const [, what, seat] = /^(win|score)_(\d)$/.exec(name) ?? [];
  if (what === undefined) return MEANINGS.get(name);
  return what === "win" ? `whether player ${seat} wins` : `items taken by player ${seat}`;
}
