// The haunt, as a plug-in to edit. Its rules are described in the manual's games.md.
//
//   rules.ts        the rules that can be set
//   setup.ts        where the ghost hides, and what the hunters bring
//   choices.ts      what the ghost means to do, and what a hunter is asked
//   strategies.ts   how hunters answer
//   turns.ts        what the ghost's turn and a hunter's turn do
//   measures.ts     the measures
//   world.ts        the state, and when the game ends
import { defineGame, type Rules } from "@lockstep/lockstep";
import { choose, type Hunt } from "./choices.ts";
import { eventsFor } from "./events.ts";
import { frame } from "./frame.ts";
import { checkHouse } from "./house.ts";
import { teamKnowledge } from "./hunter_view.ts";
import { MEANINGS, measure, MEASURES } from "./measures.ts";
import { COLUMNS, RULES } from "./rules.ts";
import { setUp } from "./setup.ts";
import { STRATEGIES } from "./strategies.ts";
import type { Strategy } from "./strategy.ts";
import { checkTeam } from "./team.ts";
import { playTick } from "./turns.ts";
import { describeEvent } from "./words.ts";
import { isInPlay, isOver, sceneOf } from "./world.ts";

export default defineGame({
  name: "haunt",
  // A seed draws what it draws in the built-in game, so the two can be compared seed by seed.
  variantOf: "haunt",
  summary: "a variant of the haunt",
  rules: RULES,
  columns: COLUMNS,
  measures: MEASURES,
  // The rule `strategy` chooses among these and any that other plug-ins define for the haunt.
  players: STRATEGIES,
  validateRules({ team, house }) {
    if (team !== undefined) checkTeam(team);
    if (house !== undefined) checkHouse(house);
  },
  prepareRules,

  // The actors are the ghost and then the hunters.
  actors: ({ team }) => 1 + team.length,
  setup: ({ rules: hunt, random, emit }) => setUp(random, hunt, eventsFor(hunt, emit)),
  isInPlay,
  choose,
  apply: playTick,
  isOver,
  measure,

  describeMeasure: (name) => MEANINGS[name],
  describeEvent: (event, hunt) => describeEvent(event, hunt),
  frame,
});

/** What all runs under these rules share. The other methods get it as their `rules`. */
function prepareRules(
  rules: Rules<typeof RULES>,
  { players }: { players: readonly object[] },
): Hunt {
  const scene = sceneOf({ ...rules, team: rules.team && checkTeam(rules.team) });
  return { ...scene, strategy: players[0] as Strategy, knowledge: teamKnowledge(scene) };
}
