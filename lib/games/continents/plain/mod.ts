// Continents, as a plug-in to edit. Its rules are described in the manual's games.md.
//
//   rules.ts    the rules that can be set, and the measures
//   orders.ts   what happens on one continent: the fight, the dragon's dinner, and who travels
//   epoch.ts    the setup, and how an epoch carries those orders out
//   world.ts    the state
import { defineGame } from "@lockstep/lockstep";
import { isOver, measure, playEpoch, setUp } from "./epoch.ts";
import { frame } from "./frame.ts";
import { giveOrders } from "./orders.ts";
import { rosterOf } from "./roster.ts";
import { COLUMNS, type ContinentsRules, describeMeasure, MEASURES, RULES } from "./rules.ts";
import { describeEvent } from "./words.ts";

export default defineGame({
  name: "continents",
  // A seed draws what it draws in the built-in game, so the two can be compared seed by seed.
  variantOf: "continents",
  summary: "a variant of continents",
  rules: RULES,
  columns: COLUMNS,
  measures: MEASURES,
  validateRules({ roster, dragon, continents }) {
    if (roster !== undefined) rosterOf(roster);
    if (dragon !== undefined && dragon >= continents) {
      throw new Error(`The dragon's continent must be below ${continents}, not ${dragon}.`);
    }
  },
  prepareRules: (rules): ContinentsRules => ({
    ...rules,
    roster: rules.roster && rosterOf(rules.roster),
  }),

  // Each continent is an actor, and its choice is its orders.
  actors: (rules) => rules.continents,
  setup: (context) => setUp(context.random, context),
  choose: giveOrders,
  apply: (world, context) => playEpoch(world, context.choices, context),
  isOver,
  measure,

  describeMeasure,
  describeEvent,
  frame,
});
