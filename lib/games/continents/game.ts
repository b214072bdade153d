// The built-in game: the rules of plain/, with all that only a built-in game has.
import type { GameSpec } from "../../engine/game.ts";
import type { FileRule } from "../../engine/rule_spec.ts";
import { isOver, measure, playEpoch, setUp } from "./plain/epoch.ts";
import { giveOrders, type Orders } from "./plain/orders.ts";
import { COLUMNS, type ContinentsRules, describeMeasure, MEASURES, RULES } from "./plain/rules.ts";
import { describeEvent } from "./plain/words.ts";
import type { World } from "./plain/world.ts";
import { checkDragon, checkRoster, type FileRoster, readRoster } from "./roster.ts";
import { narrateContinents } from "./text_view.ts";

// Here the roster may also be a players.dat, and it is that file which places the dragon.
type Specs = Omit<typeof RULES, "roster" | "dragon"> & { readonly roster: FileRule<FileRoster> };

const { dragon: _, ...OTHER_RULES } = RULES;

/** Armies on a ring, and a dragon. */
export const continents: GameSpec<Specs, typeof MEASURES, World, Orders, ContinentsRules> = {
  name: "continents",
  number: 1,
  summary: "two armies fight on a ring of continents while a dragon roams",
  rules: {
    ...OTHER_RULES,
    roster: {
      kind: "file",
      replaces: RULES.roster.replaces,
      read: readRoster,
      check: checkRoster,
      help: "the players to use: a file of letters such as AHHAHD2, or a CSV with the column " +
        "type, and optionally name",
    },
  },
  columns: COLUMNS,
  measures: MEASURES,
  actors: (rules) => rules.continents,
  setup: (context) => setUp(context.random, context),
  choose: giveOrders,
  apply: (world, context) => playEpoch(world, context.choices, context),
  isOver,
  measure,

  examples: [
    "run continents --seed 1 --epochs 10 --dragon-meals 1 --respawn yes",
    "batch continents --vary share-a=30..70:10 --measure alive_a",
  ],
  describeMeasure,
  validateRules(rules) {
    if (rules.roster !== undefined) checkDragon(rules.roster, rules.continents);
  },
  prepareRules: (rules) => ({ ...rules, dragon: rules.roster?.dragon }),
  viewFor(world, places) {
    const lands: World["lands"] = [];
    for (const place of places) lands[place] = world.lands[place];
    return { ...world, lands, queue: [] };
  },
  describeEvent,
  narrateRun: narrateContinents,
  loadThreads: async () => (await import("./threads/mod.ts")).threads,
  loadKernel: () => import("./kernel/mod.ts"),
  loadPicture: () => import("./picture/mod.ts"),
};
