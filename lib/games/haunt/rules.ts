import type { Rules } from "../../engine/rule_spec.ts";
import { GHOST_NAMES } from "./evidence.ts";
import { checkHouse, readHouse } from "./house.ts";
import { checkTeam, MAX_HUNTERS, readTeam } from "./team.ts";

/** The rules of the haunt. */
export const HAUNT_RULES = {
  hunters: { kind: "whole", default: 4, min: 1, max: MAX_HUNTERS, help: "size of the team" },
  team: {
    kind: "file",
    replaces: ["hunters"],
    read: readTeam,
    check: checkTeam,
    help: "the hunters: a table with name and optionally id and device, or one name a line",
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
    kind: "file",
    replaces: [],
    read: readHouse,
    check: checkHouse,
    help: "a table of doors with from and to, in place of Willow House",
  },
  strategy: {
    kind: "choice",
    default: "random",
    values: ["random", "methodical"],
    open: true,
    help: "how hunters choose",
  },
} as const;

/** The resolved rules of the haunt. */
export type HauntRules = Rules<typeof HAUNT_RULES>;

/** The measures of the haunt. */
export const HAUNT_MEASURES = {
  ghost: "text",
  solved: "binary",
  evidence: "whole",
  ticks: "whole",
  left_evidence: "whole",
  left_bored: "whole",
  left_afraid: "whole",
} as const;

/** What each measure means. */
export const HAUNT_MEANINGS: Readonly<Record<string, string>> = {
  ghost: "the ghost's type",
  solved: "whether the case file names the ghost",
  evidence: "kinds of evidence in the case file",
  ticks: "ticks until all have left, the ghost's time alone included",
  left_evidence: "hunters who left with the case solved",
  left_bored: "hunters who left bored",
  left_afraid: "hunters who fled in fear",
};
