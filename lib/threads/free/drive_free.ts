import { endEvent, Simulation } from "../../engine/simulation.ts";
import { WorkError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import type { HauntRules } from "../../games/haunt/rules.ts";
import type { World } from "../../games/haunt/world.ts";
import type { Audience } from "../drive.ts";
import type { WorkerModule } from "../remote.ts";
import { closing } from "../closing.ts";
import { FreeCrew } from "./free_crew.ts";
import { Ledger } from "./ledger.ts";
import type { LockKind } from "./lock_kind.ts";
import { share } from "./shared_world.ts";

/** How to play a free run. */
export interface FreeOptions extends Audience {
  readonly seed: number;
  readonly signal?: AbortSignal;
  /** A worker that calls `servePlayer`, in place of the usual one. */
  readonly worker?: WorkerModule;
}

/**
 * Plays a haunt on free threads, with the locks that its conditions name, and returns what a race
 * broke, if anything. A deadlock is a `WorkError`, thrown after the last row before it.
 */
export async function driveFree(match: Match, options: FreeOptions): Promise<string[]> {
  const { seed, sink, onTick, signal, worker } = options;
  signal?.throwIfAborted();
  const rules = match.rules as HauntRules, locks = match.conditions.locks as LockKind;
  const world = new Simulation(match, seed, { sink }).state as World;
  onTick?.(world, false);
  const memory = share(world), ledger = new Ledger(world, { match, seed, memory });
  const actors = Array.from({ length: match.actors }, (_, actor) => actor);
  const crew = new FreeCrew({ rules, seed, locks, actors, memory }, worker);
  using _crew = closing(crew, signal);
  while (!match.isOver(world)) {
    const { turns, deadlock } = await crew.play();
    for (const turn of turns) {
      for (const event of turn.events) sink?.(event, turn.tick);
      ledger.enter(turn);
      if (!match.isOver(world)) onTick?.(world, false);
    }
    if (deadlock !== undefined) throw deadlockError(ledger.describe(deadlock), world.tick);
    ledger.settle();
  }
  sink?.(endEvent(match.measure(world)), world.tick);
  onTick?.(world, true);
  return ledger.damage;
}

function deadlockError(waits: readonly string[], tick: number): WorkError {
  return new WorkError([
    `Deadlock after tick ${tick}.`,
    ...waits.map((line) => `  ${line}`),
    "None of them can go on, so the log has no end. With --locks ordered no such cycle can form.",
  ].join("\n"));
}
