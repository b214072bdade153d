import type { Random } from "../../engine/stream.ts";
import { ghostChooses, hunterChooses } from "./choices.ts";
import { LiveHunterView, type TeamKnowledge } from "./hunter_view.ts";
import { RANDOM } from "./strategies.ts";
import { turnsOn } from "./turns.ts";
import { type Hunter, type Premises, type Scene, WHERE, type World } from "./world.ts";

const { GONE } = WHERE;

/** A hunter who has not left, with what it chooses from. */
interface Seat {
  readonly hunter: Hunter;
  readonly view: LiveHunterView;
  readonly random: Random;
}

// Most whole games, yet well under a millisecond.
const TURNS = 2_000;

/**
 * Makes the haunt's sprint, for the `random` strategy. Two things make it quick.
 *
 * Each actor chooses just before its turn, so the processor predicts the turn's branches from the
 * choice's. The game is the same: the ghost goes first, and a hunter looks only at its own state.
 *
 * Every run is copied onto one track and back, so the turns are compiled for that track alone.
 */
export function createSprint(
  scene: Scene,
  knowledge: TeamKnowledge,
): (world: World, streams: readonly Random[]) => void {
  const { house } = scene, strategy = RANDOM;
  const ghost = { type: 0, room: 0, boredom: 0 };
  const track: Premises = {
    ghost,
    occupants: new Int32Array(house.rooms.length),
    clues: new Int32Array(house.rooms.length),
    caseFile: 0,
    lastMet: 0,
  };
  const { ghostTurn, hunterTurn } = turnsOn(track, scene);

  return (world, streams) => {
    const seats: Seat[] = [];
    for (const hunter of world.hunters) {
      if (hunter.room === GONE) continue;
      const view = new LiveHunterView(world, hunter, knowledge);
      seats.push({ hunter, view, random: streams[hunter.index + 1] });
    }
    copy(world, track);
    const ghostRandom = streams[0], lastTick = world.tick + Math.ceil(TURNS / streams.length);
    while (world.tick < lastTick && (seats.length > 0 || ghost.room !== GONE)) {
      world.tick++;
      if (ghost.room !== GONE) ghostTurn(ghostChooses(track, house, ghostRandom));
      playHunters(seats);
    }
    copy(track, world);
  };

  function playHunters(seats: Seat[]): void {
    for (let i = 0; i < seats.length; i++) {
      const { hunter, view, random } = seats[i];
      hunterTurn(hunter, hunterChooses(hunter, view, strategy, random));
      if (hunter.room === GONE) seats.splice(i--, 1);
    }
  }
}

function copy(from: Premises, to: Premises): void {
  to.ghost.type = from.ghost.type;
  to.ghost.room = from.ghost.room;
  to.ghost.boredom = from.ghost.boredom;
  to.caseFile = from.caseFile;
  to.lastMet = from.lastMet;
  for (let room = 0; room < from.occupants.length; room++) {
    to.occupants[room] = from.occupants[room];
    to.clues[room] = from.clues[room];
  }
}
