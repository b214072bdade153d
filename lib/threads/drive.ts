import { Draft, type Sink } from "../engine/draft.ts";
import type { State } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { Pacer } from "../io/pacer.ts";
import { closing } from "./closing.ts";
import { Crew } from "./crew.ts";

/** Who follows a run. */
export interface Audience {
  /** Hears every event. */
  readonly sink?: Sink;
  /** Sees the world after the setup and after every tick. */
  onTick?(state: State, isOver: boolean): void;
}

/** How to play a run. */
export interface DriveOptions extends Audience {
  readonly seed: number;
  /** `lockstep` has the actors choose in workers, `none` on this thread. The results are equal. */
  readonly threads: "lockstep" | "none";
  /** The URLs of the plug-ins that workers must load. */
  readonly plugins?: readonly string[];
  readonly signal?: AbortSignal;
}

/** Plays one seed to its end, and returns the finished draft. */
export async function drive(match: Match, options: DriveOptions): Promise<Draft> {
  const { seed, threads, plugins, sink, onTick, signal } = options;
  signal?.throwIfAborted();
  const crew = threads === "lockstep" ? new Crew(match, plugins) : undefined;
  using _crew = closing(crew, signal);
  const pacer = new Pacer(signal);
  const draft = new Draft(match, seed, { sink });
  onTick?.(draft.state, draft.isOver);
  while (!draft.isOver) {
    draft.apply(crew === undefined ? draft.choose() : await crew.choose(draft));
    onTick?.(draft.state, draft.isOver);
    if (pacer.isDue) await pacer.pause();
  }
  return draft;
}
