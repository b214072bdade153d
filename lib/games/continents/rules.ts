import type { Rules } from "../../engine/rule_spec.ts";
import { checkRoster, MAX_PLAYERS, readRoster } from "./roster.ts";

/** The rules of continents. */
export const CONTINENTS_RULES = {
  epochs: { kind: "whole", default: 5, min: 0, max: 1_000_000, help: "epochs to play" },
  continents: { kind: "whole", default: 4, min: 1, max: 1_000, help: "continents on the ring" },
  capacity: {
    kind: "whole",
    default: 5,
    min: 1,
    max: 1_000,
    help: "players on a continent, the dragon not counted",
  },
  travellers: {
    kind: "whole",
    default: 2,
    min: 0,
    max: 1_000,
    help: "players who move on from each continent each epoch",
  },
  dragonMeals: {
    kind: "whole",
    default: 0,
    min: 0,
    max: 1_000,
    help: "players the dragon eats each epoch",
  },
  respawn: { kind: "switch", default: false, help: "whether the dead rejoin the queue" },
  players: { kind: "whole", default: 40, min: 0, max: MAX_PLAYERS, help: "size of a drawn roster" },
  shareA: {
    kind: "whole",
    default: 50,
    min: 0,
    max: 100,
    help: "percent chance that a drawn player is an A",
  },
  roster: {
    kind: "file",
    replaces: ["players", "shareA"],
    read: readRoster,
    check: checkRoster,
    help: "the players: letters like AHHAHD2, or a table with type and optionally name",
  },
} as const;

/** The resolved rules of continents. */
export type ContinentsRules = Rules<typeof CONTINENTS_RULES>;

/** The measures of continents. */
export const CONTINENTS_MEASURES = {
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
  if (!Object.hasOwn(CONTINENTS_MEASURES, name)) return undefined;
  const [fate, type] = name.split("_");
  return `${type.toUpperCase()} players ${FATES[fate]}`;
}
