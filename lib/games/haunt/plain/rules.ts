import type { Rules } from "../../../engine/rule_spec.ts";
import { GHOST_NAMES } from "./evidence.ts";
import { MAX_HUNTERS, type Member } from "./team.ts";

/** The rules of the haunt. */
export const RULES = {
  hunters: { kind: "whole", default: 4, min: 1, max: MAX_HUNTERS, help: "size of the team" },
  team: {
    kind: "table",
    columns: { name: "text", id: "whole", device: "text" },
    optional: ["id", "device"],
    replaces: ["hunters"],
    help: "the hunters",
  },
  ghost: { kind: "choice", values: GHOST_NAMES, help: "the ghost's type; drawn from the seed" },
  boredom: {
    kind: "whole",
    default: 15,
    min: 1,
    max: 10_000,
    help: "boredom at which a hunter leaves",
  },
  fear: { kind: "whole", default: 15, min: 1, max: 10_000, help: "fear at which a hunter leaves" },
  ghostBoredom: {
    kind: "whole",
    default: 15,
    min: 1,
    max: 10_000,
    help: "boredom at which the ghost leaves",
  },
  giveUp: {
    kind: "whole",
    default: 10,
    min: 0,
    max: 100,
    help: "percent chance a turn that an explorer turns back",
  },
  capacity: {
    kind: "whole",
    default: 8,
    min: 1,
    max: 257,
    help: "entities in a room, the ghost counted",
  },
  house: {
    kind: "table",
    columns: { from: "text", to: "text" },
    help: "the doors of a house, in place of Willow House",
  },
  strategy: {
    kind: "choice",
    default: "random",
    values: ["random", "methodical"],
    open: true,
    help: "how hunters choose",
  },
} as const;

/** The values of the rules, with any team made from its table. */
export type HauntRules = Omit<Rules<typeof RULES>, "team"> & { readonly team?: readonly Member[] };

/** The game's own columns of the event log. */
export const COLUMNS: readonly string[] = ["place", "to_place", "device", "boredom", "fear"];
