// The built-in game: the rules of plain/, with all that only a built-in game has.
import type { GameSpec } from "../../engine/game.ts";
import type { FileRule } from "../../engine/rule_spec.ts";
import { askTeam } from "./ask_team.ts";
import { houseFrom, readHouse, readTeam, teamFrom } from "./files.ts";
import { type Choice, choose, type Hunt } from "./plain/choices.ts";
import { eventsFor } from "./plain/events.ts";
import type { Door } from "./plain/house.ts";
import { teamKnowledge } from "./plain/hunter_view.ts";
import { MEANINGS, measure, MEASURES } from "./plain/measures.ts";
import { COLUMNS, RULES } from "./plain/rules.ts";
import { setUp } from "./plain/setup.ts";
import type { Strategy } from "./plain/strategy.ts";
import type { Member } from "./plain/team.ts";
import { playTick } from "./plain/turns.ts";
import { describeEvent } from "./plain/words.ts";
import { isInPlay, isOver, sceneOf, type World } from "./plain/world.ts";
import { guardKnowledge, STRATEGY_KIND } from "./strategy_kind.ts";
import { narrateHaunt } from "./text_view.ts";

type Specs = Omit<typeof RULES, "team" | "house"> & {
  readonly team: FileRule<readonly Member[]>;
  readonly house: FileRule<readonly Door[]>;
};

/** Hunters search a house for a ghost's evidence. */
export const haunt: GameSpec<Specs, typeof MEASURES, World, Choice | null, Hunt> = {
  name: "haunt",
  number: 3,
  summary: "hunters search a house for evidence to identify its ghost",
  rules: {
    ...RULES,
    team: {
      kind: "file",
      replaces: RULES.team.replaces,
      read: readTeam,
      check: teamFrom,
      help: "the hunters to use: a file with one name on each line, or a CSV with the column " +
        "name, and optionally id and device",
    },
    house: {
      kind: "file",
      replaces: [],
      read: readHouse,
      check: houseFrom,
      help: "the house to use instead of Willow House: a CSV of doors, with the columns from " +
        "and to",
    },
  },
  columns: COLUMNS,
  measures: MEASURES,
  actors: ({ team }) => 1 + team.length,
  setup: ({ rules: hunt, random, emit }) => setUp(random, hunt, eventsFor(hunt, emit)),
  choose,
  apply: playTick,
  isOver,
  measure,

  examples: [
    "run haunt --seed 7 --hunters 6 --strategy methodical",
    "batch haunt --vary hunters=1..8 --measure solved",
  ],
  describeMeasure: (name) => MEANINGS[name],
  prepareRules(rules, { players: [strategy] }) {
    const scene = sceneOf(rules);
    const knowledge = guardKnowledge(teamKnowledge(scene));
    return { ...scene, strategy: strategy as Strategy, knowledge };
  },
  isInPlay,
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
