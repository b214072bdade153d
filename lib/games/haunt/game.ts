import type { Emit, Game, Measures, Mechanics } from "../../engine/game.ts";
import { ghostChooses, hunterChooses } from "./choices.ts";
import { EventWriter } from "./events.ts";
import { GHOST_NAMES, kindsIn } from "./evidence.ts";
import { LiveHunterView, teamKnowledge } from "./hunter_view.ts";
import { HAUNT_MEASURES, HAUNT_RULES, type HauntRules } from "./rules.ts";
import { setUp } from "./setup.ts";
import { createSprint } from "./sprint.ts";
import { RANDOM } from "./strategies.ts";
import type { Strategy } from "./strategy.ts";
import { narrateHaunt } from "./text_view.ts";
import { type Turns, turnsOn } from "./turns.ts";
import { GONE, isSolved, sceneOf, type World } from "./world.ts";

/** The ghost's number among the actors. The hunters follow it, in team order. */
export const GHOST = 0;

/** Hunters search a house for a ghost's evidence, with one of these strategies. */
export function createHaunt(strategies: readonly Strategy[]): Game {
  const values = strategies.map(({ name }) => name);
  return {
    name: "haunt",
    number: 3,
    summary: "hunters search a house for the evidence that names its ghost",
    rules: { ...HAUNT_RULES, strategy: { ...HAUNT_RULES.strategy, values } },
    columns: ["place", "to_place", "device", "boredom", "fear"],
    measures: () => HAUNT_MEASURES,
    prepare: (rules: HauntRules) => prepare(rules, strategies[values.indexOf(rules.strategy)]),
  };
}

function prepare(rules: HauntRules, strategy: Strategy): Mechanics<World, number> {
  const scene = sceneOf(rules), knowledge = teamKnowledge(scene);
  const eventsFor = (emit: Emit): EventWriter | undefined => emit && new EventWriter(scene, emit);
  // A run is played many ticks in a row, so its turns are kept for the next.
  let last: { world: World; emit: Emit; turns: Turns } | undefined;
  return {
    actors: 1 + scene.team.length,
    setup: (random, emit) => setUp(random, scene, eventsFor(emit)),
    inPlay: (world, actor) =>
      (actor === GHOST ? world.ghost.room : world.hunters[actor - 1].room) !== GONE,
    choose(world, actor, random) {
      if (actor === GHOST) return ghostChooses(world, scene.house, random);
      const hunter = world.hunters[actor - 1];
      return hunterChooses(hunter, new LiveHunterView(world, hunter, knowledge), strategy, random);
    },
    apply(world, choices, emit) {
      if (last?.world !== world || last.emit !== emit) {
        last = { world, emit, turns: turnsOn(world, scene, eventsFor(emit)) };
      }
      const { ghostTurn, hunterTurn } = last.turns;
      for (let actor = 0; actor < choices.length; actor++) {
        const choice = choices[actor];
        if (choice === null) continue;
        if (actor === GHOST) ghostTurn(choice);
        else hunterTurn(world.hunters[actor - 1], choice);
      }
    },
    sprint: strategy === RANDOM ? createSprint(scene, knowledge) : undefined,
    isOver: ({ ghost, hunters }) =>
      ghost.room === GONE && hunters.every(({ room }) => room === GONE),
    measure,
    view: (world, actors) => ({
      ...world,
      clues: [],
      hunters: world.hunters.map((hunter) =>
        actors.includes(hunter.index + 1) ? hunter : { ...hunter, trail: [] }
      ),
    }),
    narrate: (paint) => narrateHaunt(scene, paint),
  };
}

function measure(world: World): Measures<typeof HAUNT_MEASURES> {
  let evidence = 0, bored = 0, afraid = 0;
  for (const { exit } of world.hunters) {
    if (exit === "evidence") evidence++;
    else if (exit === "bored") bored++;
    else if (exit === "afraid") afraid++;
  }
  return {
    ghost: GHOST_NAMES[world.ghost.type],
    solved: isSolved(world) ? 1 : 0,
    evidence: kindsIn(world.caseFile).length,
    ticks: world.tick,
    left_evidence: evidence,
    left_bored: bored,
    left_afraid: afraid,
  };
}
