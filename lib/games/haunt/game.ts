import type { Emit, Measures } from "../../engine/data.ts";
import type { GameSpec } from "../../engine/game.ts";
import { askTeam } from "./ask_team.ts";
import { type Choice, ghostChooses, hunterChooses } from "./choices.ts";
import { EventWriter } from "./events.ts";
import { GHOST_NAMES, kindsIn } from "./evidence.ts";
import { LiveHunterView, type TeamKnowledge, teamKnowledge } from "./hunter_view.ts";
import { HAUNT_MEANINGS, HAUNT_MEASURES, HAUNT_RULES } from "./rules.ts";
import { setUp } from "./setup.ts";
import { STRATEGY_KIND } from "./strategies.ts";
import type { Strategy } from "./strategy.ts";
import { narrateHaunt } from "./text_view.ts";
import { describeEvent } from "./words.ts";
import { takeTurn } from "./turns.ts";
import { entityOf, GHOST, GONE, isSolved, type Scene, sceneOf, type World } from "./world.ts";

/** A scene, and how its team hunts. */
export interface Hunt extends Scene {
  readonly strategy: Strategy;
  readonly knowledge: TeamKnowledge;
}

type Kinds = typeof HAUNT_MEASURES;

/** Hunters search a house for a ghost's evidence. */
export const haunt: GameSpec<typeof HAUNT_RULES, Kinds, World, Choice | null, Hunt> = {
  name: "haunt",
  number: 3,
  summary: "hunters search a house for the evidence that names its ghost",
  rules: HAUNT_RULES,
  columns: ["place", "to_place", "device", "boredom", "fear"],
  measures: HAUNT_MEASURES,
  actors: ({ team }) => 1 + team.length,
  setup: ({ rules: hunt, random, emit }) => setUp(random, hunt, eventsFor(hunt, emit)),
  choose(world, { rules: { house, strategy, knowledge }, actor, random }) {
    if (actor === GHOST) return ghostChooses(world, house, random);
    const hunter = world.hunters[actor - 1];
    const view = new LiveHunterView(world, hunter, knowledge);
    return hunterChooses(hunter, { view, strategy, random });
  },
  apply(world, { rules: hunt, choices, emit }) {
    const context = { world, rules: hunt.rules, house: hunt.house, events: eventsFor(hunt, emit) };
    for (let actor = 0; actor < choices.length; actor++) {
      const choice = choices[actor];
      if (choice !== null) takeTurn(actor, choice, context);
    }
  },
  isOver: ({ ghost, hunters }) => ghost.room === GONE && hunters.every(({ room }) => room === GONE),
  measure,

  examples: [
    "run haunt --seed 7 --hunters 6 --strategy methodical",
    "batch haunt --vary hunters=1..8 --measure solved",
  ],
  describeMeasure: (name) => HAUNT_MEANINGS[name],
  prepareRules(rules, { players: [strategy] }) {
    const scene = sceneOf(rules);
    return { ...scene, strategy: strategy as Strategy, knowledge: teamKnowledge(scene) };
  },
  isInPlay: (world, actor) => entityOf(world, actor).room !== GONE,
  viewFor: (world, actors) => ({
    ...world,
    clues: [],
    hunters: world.hunters.map((hunter) =>
      actors.includes(hunter.index + 1) ? hunter : { ...hunter, trail: [] }
    ),
  }),
  describeEvent,
  narrateRun: narrateHaunt,
  loadThreads: async () => (await import("./threads/mod.ts")).threads,
  playerKind: STRATEGY_KIND,
  askedRule: { key: "team", ask: askTeam },
  loadClassic: async () => (await import("./classic/mod.ts")).classic,
  loadKernel: () => import("./kernel/mod.ts"),
  loadPicture: () => import("./picture/mod.ts"),
};

function eventsFor(scene: Scene, emit: Emit): EventWriter | undefined {
  return emit && new EventWriter(scene, emit);
}

function measure(world: World): Measures<Kinds> {
  let evidence = 0;
  let bored = 0;
  let afraid = 0;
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
