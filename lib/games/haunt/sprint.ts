import type { Random } from "../../engine/stream.ts";
import { ghostChooses, ghostTurn } from "./ghost.ts";
import { hunterChooses, hunterTurn } from "./hunter.ts";
import { type Briefing, Lookout } from "./hunter_view.ts";
import type { Stage } from "./stage.ts";
import { RANDOM } from "./strategies.ts";
import { GONE, type World } from "./world.ts";

// Most whole games, yet well under a millisecond.
const TURNS = 2_000;

/**
 * Plays some ticks of the `random` strategy, each actor choosing just before its turn. That gives
 * the same game, as the ghost goes first and no turn changes what another such hunter looks at.
 * It is faster because the processor predicts a turn's branches from its choice's.
 */
export function sprint(
  world: World,
  streams: readonly Random[],
  { briefing, stage }: { briefing: Briefing; stage: Stage },
): void {
  const { ghost, hunters } = world;
  const views = hunters.map((hunter) => new Lookout(world, hunter, briefing));
  for (let turns = 0, isAnyoneLeft = true; isAnyoneLeft && turns < TURNS; turns += streams.length) {
    world.tick++;
    if (ghost.room !== GONE) ghostTurn(world, ghostChooses(world, stage, streams[0]), stage);
    isAnyoneLeft = ghost.room !== GONE;
    for (let i = 0; i < hunters.length; i++) {
      const hunter = hunters[i];
      if (hunter.room === GONE) continue;
      hunterTurn(world, hunter, hunterChooses(hunter, views[i], RANDOM, streams[i + 1]), stage);
      if (hunter.room !== GONE) isAnyoneLeft = true;
    }
  }
}
