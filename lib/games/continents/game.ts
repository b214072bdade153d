import type { Game, Measures, Mechanics } from "../../engine/game.ts";
import { playEpoch, setUp } from "./epoch.ts";
import { giveOrders, type Orders } from "./orders.ts";
import { checkDragon } from "./roster.ts";
import { CONTINENTS_MEASURES, CONTINENTS_RULES, type ContinentsRules } from "./rules.ts";
import { narrateContinents } from "./text_view.ts";
import { A, countH, H, type World } from "./world.ts";

/** Armies on a ring, and a dragon. */
export const continents: Game<typeof CONTINENTS_RULES> = {
  name: "continents",
  number: 1,
  summary: "armies fight on a ring of continents while a dragon roams the other way",
  rules: CONTINENTS_RULES,
  columns: ["place", "to_place", "a", "h"],
  validate(rules) {
    if (rules.roster !== undefined) checkDragon(rules.roster, rules.continents);
  },
  measures: () => CONTINENTS_MEASURES,
  prepare,
};

function prepare(rules: ContinentsRules): Mechanics<World, Orders> {
  return {
    actors: rules.continents,
    setup: (random, emit) => setUp(random, { rules, emit }),
    inPlay: () => true,
    choose: (world, place) =>
      giveOrders(world.lands[place], { rules, hasDragon: place === world.dragon }),
    apply: (world, orders, emit) => playEpoch(world, orders as Orders[], { rules, emit }),
    isOver: (world) => world.tick >= rules.epochs,
    measure,
    view(world, places) {
      const lands: World["lands"] = [];
      for (const place of places) lands[place] = world.lands[place];
      return { ...world, lands, queue: [] };
    },
    narrate: (paint) => narrateContinents(rules, paint),
  };
}

function measure({ lands, killed, eaten, queued }: World): Measures<typeof CONTINENTS_MEASURES> {
  let alive = 0, aliveH = 0;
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
