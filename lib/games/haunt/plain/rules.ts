import type { Rules } from "../../../engine/rule_spec.ts";
import { GHOST_NAMES } from "./evidence.ts";
import { MAX_HUNTERS, type Member } from "./team.ts";

/** The rules of the haunt. */
export const RULES = {
  hunters: { kind: "whole", default: 4, min: 1, max: MAX_HUNTERS, help: "number of hunters" },
  team: {
    kind: "table",
    columns: { name: "text", id: "whole", device: "text" },
    optional: ["id", "device"],
    replaces: ["hunters"],
    help: "the hunters",
  },
  ghost: { kind: "choice", values: GHOST_NAMES, help: "the ghost's type; random by default" },
  boredom: {
    kind: "whole",
    default: 15,
    min: 1,
    max: 10_000,
    help: "a hunter leaves after this many turns in a row without meeting the ghost",
  },
  fear: {
    kind: "whole",
    default: 15,
    min: 1,
    max: 10_000,
    help: "a hunter leaves after this many turns in the ghost's room",
  },
  ghostBoredom: {
    kind: "whole",
    default: 15,
    min: 1,
    max: 10_000,
    help: "the ghost leaves after this many turns in a row alone",
  },
  giveUp: {
    kind: "whole",
    default: 10,
    min: 0,
    max: 100,
    help: "percent chance in each turn that an exploring hunter heads back to the van",
  },
  capacity: {
    kind: "whole",
    default: 8,
    min: 1,
    max: 257,
    help: "maximum occupants of a room, counting the ghost",
  },
  house: {
    kind: "table",
    columns: { from: "text", to: "text" },
    help: "the doors of the house to use instead of Willow House",
  },
  strategy: {
    kind: "choice",
    default: "random",
    values: ["random", "methodical"],
    open: true,
    help: "how hunters choose their devices and doors",
  },
} as const;

/** The values of the rules, with any team made from its table. */
export type HauntRules = Omit<Rules<typeof RULES>, "team"> & { readonly team?: readonly Member[] };

/** The game's own columns of the event log. */
export const COLUMNS: readonly string[] = ["place", "to_place", "device", "boredom", "fear"];
