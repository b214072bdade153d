// Drives kernel.wasm, which is built from assembly/. A thread has one copy of it, which holds the
// rules that were played last, and the outcomes that the plain rules have worked out so far.
import type { Kernel, SeedRange } from "../../../engine/kernel.ts";
import { type ContinentsRules, MEASURES } from "../plain/rules.ts";
import { A, H } from "../plain/world.ts";
import * as wasm from "./kernel.wasm";
import {
  DONE,
  DRAWN,
  MAX_CAPACITY,
  MAX_CONTINENT_EPOCHS,
  MAX_CONTINENTS,
  MAX_PLAYERS,
  MAX_RUNS,
} from "./limits.ts";
import { outcomeKeyOf, outcomeOf } from "./outcome.ts";

const { buffer } = wasm.memory as WebAssembly.Memory;
const RESULTS = Object.keys(MEASURES).map((_, measure) =>
  new Float64Array(buffer, wasm.columnOf(measure), MAX_RUNS)
);

let loaded: ContinentsRules | undefined;

/** The kernel for some rules, unless they are beyond its limits. */
export function kernelFor(rules: ContinentsRules): Kernel | undefined {
  const { capacity, continents, epochs } = rules;
  const fits = capacity <= MAX_CAPACITY && continents <= MAX_CONTINENTS &&
    playersOf(rules) <= MAX_PLAYERS && epochs * continents <= MAX_CONTINENT_EPOCHS;
  if (!fits) return undefined;
  return {
    labels: {},
    play({ firstSeed, count }, columns) {
      if (loaded !== rules) load(rules);
      for (let done = 0; done < count; done += MAX_RUNS) {
        const runs = Math.min(count - done, MAX_RUNS);
        play(rules, { firstSeed: firstSeed + done, count: runs });
        RESULTS.forEach((values, measure) => columns[measure].set(values.subarray(0, runs), done));
      }
      return [];
    },
  };
}

function playersOf({ roster, players }: ContinentsRules): number {
  return roster?.types.length ?? players;
}

function load(rules: ContinentsRules): void {
  const { roster } = rules;
  wasm.useOutcomes(outcomeKeyOf(rules));
  wasm.setRing(rules.continents, rules.capacity, rules.dragon ?? DRAWN, rules.epochs);
  wasm.setPlayers(playersOf(rules), rules.shareA, Number(roster !== undefined));
  for (let i = 0; roster !== undefined && i < roster.types.length; i++) {
    wasm.setRosterType(i, roster.types[i] === "A" ? A : H);
  }
  loaded = rules;
}

// The kernel pauses at each situation that is new to it, so it cannot pause more often than the
// table has entries.
function play(rules: ContinentsRules, { firstSeed, count }: SeedRange): void {
  wasm.begin(firstSeed, count);
  for (let situation = wasm.play(); situation !== DONE; situation = wasm.play()) {
    const { staying, travelling, rejoining, killed, eaten } = outcomeOf(situation, rules);
    wasm.setLines(situation, staying, travelling, rejoining);
    wasm.setDeaths(situation, killed[A], killed[H], eaten[A], eaten[H]);
  }
}
