// Small games with turns, played in the test's own process.
import { Match } from "../../lib/engine/match.ts";
import { resolveRules } from "../../lib/engine/rules.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { catalogWith } from "../../lib/plugins/catalog_with.ts";
import { defineGame } from "../../mod.ts";

/** A game in which the first seat picks "a" or "b", and "b" wins; with some of that changed. */
export function tiny({ turns = {}, ...changes } = {}) {
  return defineGame({
    name: "tiny",
    rules: {},
    measures: { win_1: "binary", win_2: "binary" },
    setup: () => ({ played: [] }),
    turns: { toMove: ({ tick }) => tick % 2, legalMoves: () => ["a", "b"], ...turns },
    apply: ({ played }, { move }) => void played.push(move),
    isOver: ({ tick }) => tick === 1,
    measure: ({ played }) => ({ win_1: played[0] === "b", win_2: played[0] === "a" }),
    ...changes,
  });
}

/** The match of the first of some definitions, which is a game. */
export function matchOf(definitions, rules = {}): Match {
  const all = [definitions].flat();
  const game = catalogWith(all).game(all[0].name);
  return new Match(game, resolveRules(game, rules));
}

/** The move that the seat's bot makes in a state, by default the first. */
export function moveOf(match: Match, { seed = 0, state = {} } = {}) {
  const simulation = new Simulation(match, seed);
  Object.assign(simulation.state, structuredClone(state));
  return simulation.choose().find((choice) => choice !== null);
}

/** The different moves that the bot makes there, over some seeds. */
export function movesOf(match: Match, { seeds = 8, state = {} } = {}) {
  const moves = Array.from({ length: seeds }, (_, seed) => moveOf(match, { seed, state }));
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()].sort();
}
