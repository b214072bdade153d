// Small games that give each kind of frame.
import { completeGame } from "../../lib/games/catalog.ts";
import { Match } from "../../lib/engine/match.ts";
import { CATALOG, logOf } from "../support/games.ts";
import { pageOf } from "./support.ts";

const times = (count: number, make) => Array.from({ length: count }, (_, i) => make(i));

/** The page for seed 1 of a game that has these parts, and otherwise does nothing for two ticks. */
export function pageOfGame({ ticks = 2, ...parts }): Promise<string> {
  const game = completeGame({
    name: "model",
    rules: {},
    measures: {},
    setup: () => ({}),
    apply() {},
    isOver: ({ tick }) => tick === ticks,
    measure: () => ({}),
    ...parts,
  });
  const catalog = CATALOG.with(game);
  return pageOf(logOf(new Match(game, {}), 1), { catalog });
}

/** A fire spreads through a forest of 100 x 100. It emits no event. */
const fire = {
  summary: "a fire spreads from tree to tree",
  ticks: 300,
  measures: { burning: "whole", share_burnt: "real", front: "whole", mood: "text" },
  setup: ({ random }) => ({
    cells: Uint8Array.from({ length: 10_000 }, (_, i) => i % 100 ? +(random.draw(100) < 62) : 2),
  }),
  apply(state) {
    state.cells = state.cells.map((cell, i, old) => {
      const isNearFire = [i - 100, i + 100, i - 1, i % 100 < 99 && i + 1].some((at) =>
        old[at] === 2
      );
      return cell === 2 ? 3 : cell === 1 && isNearFire ? 2 : cell;
    });
  },
  measure({ cells }) {
    const count = (kind: number) => cells.filter((cell) => cell === kind).length;
    const front = count(2) > 20 ? cells.indexOf(2) % 100 : undefined;
    return { burning: count(2), share_burnt: count(3) / 10_000, front, mood: "dry" };
  },
  frame: ({ cells }) => ({
    width: 100,
    cells,
    legend: { bare: "none", tree: "green", burning: "red", burnt: "grey" },
  }),
};

const scatter = (count: number, side: number) => ({ random }) => ({
  agents: times(count, () => ({ x: random.draw(side), y: random.draw(side) })),
});

const pasture = {
  setup: scatter(90, 25),
  frame: ({ agents }) => ({
    cells: times(25, (y) => times(25, (x) => x * y % 7 > 2)),
    points: agents.map((agent, i) => ({ ...agent, kind: i % 3 ? "sheep" : "wolf" })),
    legend: { earth: "none", grass: "green", sheep: "blue", wolf: "red" },
  }),
};

const flock = {
  setup: scatter(200, 100),
  measures: { drift: "real" },
  measure: ({ tick }) => ({ drift: 0.00013 * (tick - 1.5) }),
  frame: ({ agents }) => ({
    width: 100,
    points: agents.map(({ x, y }) => ({ x, y, heading: Math.atan2(x - 50, 50 - y) })),
  }),
};

const heat = {
  frame: ({ tick }) => ({
    width: 60,
    cells: Float64Array.from({ length: 1_800 }, (_, i) => Math.sin(i % 60 / 9 + tick) * i / 700),
  }),
};

const gossip = {
  setup: ({ random }) => ({ links: times(19, (i) => [i + 1, random.draw(i + 1)]) }),
  frame: ({ links, tick }) => ({
    points: times(20, (i) => ({ kind: i <= 3 * tick ? "knows" : "unaware", label: i })),
    links,
  }),
};

const noughts = {
  actors: () => 1,
  choose: () => 0,
  apply: ({ tick }, { emit }) => emit?.({ role: "player", id: tick, action: "marks" }),
  describeEvent: ({ id }) => `Player ${id} takes a square.`,
  frame: ({ tick }) => ({
    width: 3,
    cells: ["", "", "", "", tick > 0 ? "X" : "", null, "", "", tick > 1 ? "O" : ""],
    legend: { X: "blue", O: "orange" },
  }),
};

const cards = {
  ...noughts,
  measures: { payoff: "whole" },
  measure: ({ tick }) => ({ payoff: tick === 2 ? -2 : undefined }),
  frame: () => ({
    cells: [
      ["Player 1", { kind: "hearts", label: "K♥" }, { kind: "spades", label: "10♠" }],
      ["Player 2", "?"],
      ["Bets", "check", "raise", "call"],
    ],
    legend: { hearts: "red", spades: "grey" },
  }),
};

export const FRAMED_GAMES = { fire, pasture, flock, heat, gossip, noughts, cards };
