// The soak's cases: first every edge of every range, then rules drawn over their whole ranges.
import * as fc from "fast-check";
import { MAX_DRAW, seedStream, Stream } from "../../lib/engine/stream.ts";
import { anyRules, anySeed } from "../support/arbitrary.ts";
import { CATALOG } from "../support/games.ts";
import { EXAMPLES } from "./examples.ts";

function edgesOf({ name, rules }) {
  const ranges = Object.entries(rules).filter(([, { kind }]) => kind === "whole");
  const all = (edge: string) => Object.fromEntries(ranges.map(([key, spec]) => [key, spec[edge]]));
  const each = (edge: string) => ranges.map(([key, spec]) => ({ [key]: spec[edge] }));
  return [all("min"), ...each("min"), ...each("max"), all("max")].map((rules) => ({ name, rules }));
}

const EDGES = CATALOG.games.flatMap(edgesOf);

/** Case `index` of a soak's seed. It depends on nothing else, so it can be played alone. */
export async function caseOf(soakSeed: number, index: number) {
  const random = new Stream(seedStream(soakSeed, 0, index));
  const sample = async (arbitrary) =>
    (await fc.sample(arbitrary, { seed: random.draw(MAX_DRAW), numRuns: 1 }))[0];
  if (index % 4 === 3 && index >= EDGES.length) {
    const { file, game, bounds } = random.pick(EXAMPLES);
    const rules = { ...await sample(anyRules(game, 30)), ...await sample(bounds) };
    return { name: game.name, file, rules, seed: await sample(anySeed), random };
  }
  const game = CATALOG.games[index % CATALOG.games.length];
  // Small games are quick and crowded, so most cases are small; one in eight knows no bound.
  const most = [4, 8, 12, 12, 40, 40, 300, Infinity][random.draw(8)];
  const { name, rules } = EDGES[index] ??
    { name: game.name, rules: await sample(anyRules(game, most)) };
  return { name, rules, seed: await sample(anySeed), random };
}
