// Pages that are hard to lay out: long names, crowds, and many values.
import { GHOST_TABLE } from "../../../lib/games/haunt/plain/ghost_table.ts";
import { FRAMED_GAMES, pageOfGame } from "../../report/framed_games.ts";
import { pageOf } from "../../report/support.ts";
import { inTempFolder } from "../../support/cli.ts";
import { logOf, matchOf } from "../../support/games.ts";
import { pageOfCommand, pageOfComparison } from "./support.ts";

/** What makes a page, and the tick to look at if it is a replay. */
export type Pages = Record<string, [make: () => Promise<string>, tick?: number]>;

const BEDROOM = "Great-Aunt Philomena's Second-Best Bedroom";
const AWKWARD = {
  house: [`${BEDROOM} (East)`, `${BEDROOM} (West)`, "W".repeat(300), ..."abcdefg", "客厅"]
    .map((to) => ({ from: "Van", to })),
  team: [{ name: "Ann", id: 7 }, { name: "Ann", id: 9007199254740991 }, { name: "W".repeat(500) }],
};
const MANSION = Array.from({ length: 299 }, (_, i) => ({ from: `r${i >> 1}`, to: `r${i + 1}` }));
const ROSTER = { types: "AH".repeat(15), names: Array.from({ length: 30 }, () => BEDROOM) };

const builtIn = (game: string, rules = {}, seed = 1) => () =>
  pageOf(logOf(matchOf(game, rules), seed));

const REPLAYS = {
  "haunt": [builtIn("haunt", {}, 4036), 65],
  "haunt-awkward": [builtIn("haunt", AWKWARD), 3],
  "haunt-crowded": [builtIn("haunt", { hunters: 40, capacity: 30 }), 4],
  "haunt-mansion": [builtIn("haunt", { house: MANSION, hunters: 8 }), 9],
  "collect": [builtIn("collect", { players: 8 }), 12],
  "collect-large": [builtIn("collect", { size: 100, players: 4, maxTicks: 400 }), 400],
  "continents": [builtIn("continents", { roster: ROSTER }), 1],
  "continents-ten": [builtIn("continents", { continents: 10, players: 120 }), 1],
  "continents-crowded": [
    builtIn("continents", { continents: 120, players: 900, epochs: 120, respawn: true }),
    0,
  ],
  "events-only": [() => pageOfGame({ ...FRAMED_GAMES.cards, frame: undefined }), 2],
  "measures-only": [() => pageOfGame({ ...FRAMED_GAMES.fire, ticks: 60, frame: undefined }), 40],
  ...Object.fromEntries(
    Object.entries(FRAMED_GAMES).map(([name, game]) => [name, [() => pageOfGame(game), 80]]),
  ),
};

const LONG = "a_long_name_that_goes_on_and_on_for";
const PLUGIN = `export const odd = {
  kind: "game", name: "odd",
  rules: {
    aVeryLongNameForOneSmallRule: { kind: "whole", min: 0, max: 1e15, default: 0, help: "x" },
    wing: { kind: "choice", values: ["${LONG}-east", "${LONG}-west"], default: "${LONG}-east", help: "x" },
  },
  measures: { a_very_long_name_for_one_large_measure: "whole", tiny: "real", room: "text" },
  setup: ({ random }) => ({ roll: random.draw(9) }),
  apply() {},
  isOver: ({ tick, roll }) => tick > roll,
  measure: ({ roll, tick }, { aVeryLongNameForOneSmallRule: size, wing }) => ({
    a_very_long_name_for_one_large_measure: -size * roll - tick,
    tiny: (roll + tick) * (wing.endsWith("east") ? 1 : 2) * 1e-12,
    room: "Great-Aunt Philomena's Second-Best Bedroom, W".repeat(roll % 3 + 1) + roll,
  }),
};`;

const GHOSTS = Object.keys(GHOST_TABLE).join();
const BOTS = "greedy+greedy+greedy+greedy+greedy+random,greedy+greedy+greedy+greedy+greedy+greedy";
const SWEEPS = {
  doubling: "haunt --vary hunters=1,2,4,8,16,32,64 --baseline hunters=4 --runs 200",
  ghosts: `haunt --vary ghost=${GHOSTS} --vary strategy=random,methodical ` +
    "--baseline strategy=random --runs 40 --measure solved,ticks",
  bots: `collect --players 6 --vary bots=${BOTS} --vary priority=rotate,score ` +
    "--baseline priority=rotate --runs 50 --measure size,margin,win_6",
  ticks: "continents --epochs 200 --respawn yes --vary share-a=30,50,70 --runs 100 --rows ticks " +
    "--measure alive_a,alive_h",
  wide: "haunt --vary boredom=1..60 --vary fear=100..2500:100 --vary hunters=1,3 --runs 5 " +
    "--measure solved,ticks",
  single: "collect --vary players=2..4 --runs 1 --measure ticks,win_4,score_4",
  plugin: "odd --plugin odd.js --vary a-very-long-name-for-one-small-rule=1e12,2e12,3e12 " +
    `--vary wing=${LONG}-east,${LONG}-west --baseline wing=${LONG}-west --runs 20 --rows ticks`,
};

const ODD = "odd --plugin odd.js --runs 20";
const ODD_SWEEP = `${ODD} --vary a-very-long-name-for-one-small-rule=1e12,2e12`;
const COMPARISONS = {
  plain: { before: "haunt --runs 200", after: "haunt --runs 300 --fear 20" },
  curve: {
    before: "collect --vary players=2..5 --runs 30 --measure ticks,win_4",
    after: "collect --vary players=3..6 --runs 30 --priority rotate",
  },
  long: {
    [`${LONG}_before`]: `${ODD} --a-very-long-name-for-one-small-rule 1e14`,
    [`${LONG}_after`]: `${ODD} --wing ${LONG}-west`,
  },
  rows: {
    before: `${ODD_SWEEP} --vary wing=${LONG}-east,${LONG}-west`,
    after: `${ODD_SWEEP} --vary wing=${LONG}-west,${LONG}-east --first-seed 10`,
  },
};

const compared = (batches: Record<string, string>) => () =>
  inTempFolder((cwd) => pageOfComparison(batches, { cwd, files: { "odd.js": PLUGIN } }));

const after = (command: string, status = 0) => () =>
  inTempFolder((cwd) => pageOfCommand(command, { cwd, status, files: { "odd.js": PLUGIN } }));

/** Replays, sweeps and comparisons. */
export const AWKWARD_PAGES: Pages = {
  ...REPLAYS,
  ...Object.fromEntries(
    Object.entries(SWEEPS).map(([name, line]) => [`sweep-${name}`, [after(`batch ${line}`)]]),
  ),
  ...Object.fromEntries(
    Object.entries(COMPARISONS).map(([name, batches]) => [`compare-${name}`, [compared(batches)]]),
  ),
};

/** A command for each other kind of page of charts. */
export const CHARTED = {
  unvaried: "batch haunt --runs 50 --measure solved,ticks",
  twoRules: "batch haunt --vary hunters=1..4 --vary boredom=10,30 --baseline boredom=10 " +
    "--runs 30 --rows ticks --measure solved",
  manyRules: "batch collect --size 6 --vary players=2..4 --vary bots=greedy,random " +
    "--vary priority=score,rotate --baseline priority=rotate --runs 10 --rows ticks --measure margin",
  tune: "tune haunt --vary boredom=5..50 --target solved=0.3..0.5 --budget 5000",
  effects: "effects haunt --vary hunters=1..8 --vary boredom=5..50 --measure ticks --budget 2000",
  fewMatches: "find collect --players 8 --where margin>=2 --count 3",
  manyMatches: "find haunt --where solved=1 --count 60",
  tournament: "tournament collect --bots greedy,random --size 5 --runs 20",
};

/** The other kinds of page, whose own tests see them only in Chromium. */
export const OTHER_PAGES: Pages = {
  deadlock: [after("explore continents --locks unordered --seed 1", 1), 1_000],
  ...Object.fromEntries(Object.entries(CHARTED).map(([name, line]) => [name, [after(line)]])),
};
