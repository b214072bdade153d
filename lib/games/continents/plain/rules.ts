import type { Rules } from "../../../engine/rule_spec.ts";
import { MAX_PLAYERS, type Roster } from "./roster.ts";

/** The rules of continents. */
export const RULES = {
  epochs: {
    kind: "whole",
    default: 5,
    min: 0,
    max: 1_000_000,
    help: "number of epochs (ticks) to play",
  },
  continents: { kind: "whole", default: 4, min: 1, max: 1_000, help: "number of continents" },
  capacity: {
    kind: "whole",
    default: 5,
    min: 1,
    max: 1_000,
    help: "maximum players on a continent, not counting the dragon",
  },
  travellers: {
    kind: "whole",
    default: 2,
    min: 0,
    max: 1_000,
    help: "number of players who leave each continent in an epoch",
  },
  dragonMeals: {
    kind: "whole",
    default: 0,
    min: 0,
    max: 1_000,
    help: "number of players that the dragon eats in an epoch",
  },
  respawn: { kind: "switch", default: false, help: "whether dead players rejoin the queue" },
  players: {
    kind: "whole",
    default: 40,
    min: 0,
    max: MAX_PLAYERS,
    help: "number of players, if no roster is given",
  },
  shareA: {
    kind: "whole",
    default: 50,
    min: 0,
    max: 100,
    help: "percent chance that a player is of type A, if no roster is given",
  },
  roster: {
    kind: "table",
    columns: { type: "text", name: "text" },
    optional: ["name"],
    replaces: ["players", "shareA"],
    help: "the players, each of type A or H",
  },
  dragon: {
    kind: "whole",
    min: 0,
    max: 999,
    help: "the dragon's starting continent; random by default",
  },
} as const;

/** The values of the rules, with any roster made from its table. */
export interface ContinentsRules extends Omit<Rules<typeof RULES>, "roster"> {
  readonly roster?: Roster;
}

/** The game's own columns of the event log. */
export const COLUMNS: readonly string[] = ["place", "to_place", "a", "h"];

/** The measures of continents. */
export const MEASURES = {
  killed_a: "whole",
  killed_h: "whole",
  eaten_a: "whole",
  eaten_h: "whole",
  alive_a: "whole",
  alive_h: "whole",
  queued_a: "whole",
  queued_h: "whole",
} as const;

const FATES: Readonly<Record<string, string>> = {
  killed: "killed in fights",
  eaten: "eaten by the dragon",
  alive: "on the continents",
  queued: "in the global queue",
};

/** What a measure means. */
export function describeMeasure(name: string): string | undefined {
  if (!Object.hasOwn(MEASURES, name)) return undefined;
  const [fate, type] = name.split("_");
  return `${type.toUpperCase()} players ${FATES[fate]}`;
}
