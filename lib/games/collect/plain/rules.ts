import type { Rules } from "../../../engine/rule_spec.ts";

/** The rules of collect. */
export const RULES = {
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
export type CollectRules = Rules<typeof RULES>;

/** The game's own columns of the event log. */
export const COLUMNS: readonly string[] = ["row", "col", "score"];
