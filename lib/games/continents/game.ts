import type { Measures } from "../../engine/data.ts";
import type { GameSpec } from "../../engine/game.ts";
import { playEpoch, setUp } from "./epoch.ts";
import { giveOrders, type Orders } from "./orders.ts";
import { checkDragon } from "./roster.ts";
import { CONTINENTS_MEASURES, CONTINENTS_RULES, describeMeasure } from "./rules.ts";
import { narrateContinents } from "./text_view.ts";
import { describeEvent } from "./words.ts";
import { A, countH, H, type World } from "./world.ts";

type Kinds = typeof CONTINENTS_MEASURES;

/** Armies on a ring, and a dragon. */
export const continents: GameSpec<typeof CONTINENTS_RULES, Kinds, World, Orders> = {
  name: "continents",
  number: 1,
  summary: "armies fight on a ring of continents while a dragon roams the other way",
  rules: CONTINENTS_RULES,
  columns: ["place", "to_place", "a", "h"],
  measures: CONTINENTS_MEASURES,
  actors: (rules) => rules.continents,
  setup: (context) => setUp(context.random, context),
  choose: (world, { rules, actor: place }) =>
    giveOrders(world.lands[place], { rules, hasDragon: place === world.dragon }),
  apply: (world, context) => playEpoch(world, context.choices, context),
  isOver: (world, rules) => world.tick >= rules.epochs,
  measure,

  examples: [
    "run continents --seed 1 --epochs 10 --dragon-meals 1 --respawn yes",
    "batch continents --vary share-a=30..70:10 --measure alive_a",
  ],
  describeMeasure,
  validateRules(rules) {
    if (rules.roster !== undefined) checkDragon(rules.roster, rules.continents);
  },
  viewFor(world, places) {
    const lands: World["lands"] = [];
    for (const place of places) lands[place] = world.lands[place];
    return { ...world, lands, queue: [] };
  },
  describeEvent,
  narrateRun: narrateContinents,
  loadThreads: async () => (await import("./threads/mod.ts")).threads,
  loadPicture: () => import("./picture/mod.ts"),
};

function measure({ lands, killed, eaten, queued }: World): Measures<Kinds> {
  let alive = 0;
  let aliveH = 0;
  for (const land of lands) {
    alive += land.length;
    aliveH += countH(land);
  }
  return {
    killed_a: killed[A],
    killed_h: killed[H],
    eaten_a: eaten[A],
    eaten_h: eaten[H],
    alive_a: alive - aliveH,
    alive_h: aliveH,
    queued_a: queued[A],
    queued_h: queued[H],
  };
}
