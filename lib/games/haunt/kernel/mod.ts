// Drives kernel.wasm, which is built from assembly/. A thread has one copy of it, which holds the
// rules that were played last.
import type { Kernel, SeedRange } from "../../../engine/kernel.ts";
import { EVIDENCE, GHOST_NAMES, GHOST_TYPES, suspects } from "../plain/evidence.ts";
import type { House } from "../plain/house.ts";
import { MEASURES as KINDS } from "../plain/measures.ts";
import { STRATEGIES } from "../plain/strategies.ts";
import type { Strategy } from "../plain/strategy.ts";
import type { Scene } from "../plain/world.ts";
import * as wasm from "./kernel.wasm";
import { DRAWN, MAX_HUNTERS, MAX_LIMIT, MAX_ROOMS, MAX_RUNS, UNPLAYED } from "./limits.ts";

const MEASURES = Object.keys(KINDS);
const RESULTS = MEASURES.map((_, measure) =>
  new Int32Array((wasm.memory as WebAssembly.Memory).buffer, wasm.columnOf(measure), MAX_RUNS)
);
const TICKS = RESULTS[MEASURES.indexOf("ticks")];

let loaded: Scene | undefined;

/** The kernel for a scene and a strategy, unless they are beyond its limits. */
export function kernelFor(hunt: Scene & { readonly strategy: Strategy }): Kernel | undefined {
  const { rules: { boredom, fear, ghostBoredom }, house, team, strategy } = hunt;
  const fits = STRATEGIES.includes(strategy) && team.length <= MAX_HUNTERS &&
    house.rooms.length <= MAX_ROOMS && Math.max(boredom, fear, ghostBoredom) <= MAX_LIMIT;
  if (!fits) return undefined;
  return {
    labels: { ghost: GHOST_NAMES },
    play(seeds, columns) {
      if (loaded === undefined) loadGhostTable();
      if (loaded !== hunt) loadScene(hunt);
      loaded = hunt;
      return play(seeds, columns);
    },
  };
}

function play({ firstSeed, count }: SeedRange, columns: readonly Float64Array[]): number[] {
  const unplayed: number[] = [];
  for (let done = 0; done < count; done += MAX_RUNS) {
    const runs = Math.min(count - done, MAX_RUNS);
    wasm.play(firstSeed + done, runs);
    RESULTS.forEach((values, measure) => columns[measure].set(values.subarray(0, runs), done));
    for (let run = 0; run < runs; run++) if (TICKS[run] === UNPLAYED) unplayed.push(done + run);
  }
  return unplayed;
}

function loadGhostTable(): void {
  GHOST_TYPES.forEach(({ mask }, type) => wasm.setGhostType(type, mask));
  for (let caseFile = 0; caseFile < 1 << EVIDENCE.length; caseFile++) {
    const possible = suspects(caseFile).reduce((kinds, { mask }) => kinds | mask, 0);
    wasm.setWanted(caseFile, possible & ~caseFile);
  }
}

function loadScene({ rules, house, team }: Scene): void {
  const isMethodical = rules.strategy === "methodical";
  wasm.setLimits(rules.boredom, rules.fear, rules.ghostBoredom, rules.capacity);
  wasm.setStrategy(Number(isMethodical), rules.giveUp);
  wasm.setGhost(rules.ghost === undefined ? DRAWN : GHOST_NAMES.indexOf(rules.ghost));
  team.forEach(({ device }, index) =>
    wasm.setHunter(index, device === undefined ? DRAWN : EVIDENCE.indexOf(device))
  );
  house.doors.forEach((doors, room) => doors.forEach((to, door) => wasm.setDoor(room, door, to)));
  if (isMethodical) loadWays(house);
}

function loadWays(house: House): void {
  for (let room = 0; room < house.rooms.length; room++) {
    for (let goal = 0; goal < house.rooms.length; goal++) {
      const distances = house.distancesTo(goal);
      const door = house.doors[room].findIndex((to) => distances[to] < distances[room]);
      wasm.setDoorTowards(room, goal, door);
    }
  }
}
