import BUNDLE from "../../generated/actor_worker.txt" with { type: "text" };
import {
  ACTOR_WORKER,
  type Answer,
  type MatchRequest,
  type Question,
} from "../../workers/actor.ts";
import type { Simulation } from "../engine/simulation.ts";
import type { Match } from "../engine/match.ts";
import { Stream } from "../engine/stream.ts";
import { canStartWorkers, requireWorkers } from "../io/permissions.ts";
import { Remote, type WorkerModule } from "./remote.ts";

/** Beyond this many actors, they share workers. */
export const MAX_WORKERS = 32;

/** A worker, and the actors who choose in it. */
interface ActorWorker {
  readonly actors: readonly number[];
  /** The queue of this worker's messages. The main thread alone serves it, so it needs no lock. */
  readonly remote: Remote<MatchRequest | Question, Answer[]>;
  readonly started: Promise<unknown>;
}

/** The workers in which a match's actors choose, all at once. Close it when the play is over. */
export class ActorWorkers {
  readonly #workers: readonly ActorWorker[];

  /** `plugins` are the URLs of the modules that the match needs. */
  constructor(match: Match, plugins: readonly string[] = []) {
    const { game, rules, conditions } = match;
    const module = actorModule(plugins);
    const count = Math.min(match.actors, MAX_WORKERS);
    const everyone = Array.from({ length: match.actors }, (_, actor) => actor);
    this.#workers = everyone.slice(0, count).map((index) => {
      const remote: ActorWorker["remote"] = new Remote(
        module,
        `Worker ${index + 1} of ${game.name}`,
      );
      const started = remote.ask({ plugins, game: game.name, rules, conditions });
      return { actors: everyone.filter((actor) => actor % count === index), remote, started };
    });
  }

  /** Waits until every worker has started. Only a caller who minds the first tick's delay needs to. */
  async ready(): Promise<void> {
    for (const { started } of this.#workers) await started;
  }

  /**
   * Has every actor in play choose, and moves the simulation's streams on. `pressed` has, by actor, what
   * people chose at the keyboard: each goes to its actor's worker, which sends it as its message.
   */
  async choose(simulation: Simulation, pressed: readonly unknown[] = []): Promise<unknown[]> {
    const { seed, state, streams, match } = simulation;
    const pending = this.#workers.map(({ actors, remote }) => {
      const playing = actors.filter((actor) => match.isInPlay(state, actor));
      if (playing.length === 0) return [];
      return remote.ask({
        seed,
        view: match.game.viewFor?.(state, playing) ?? state,
        actors: playing.map((actor) => ({
          actor,
          stream: streams[actor].save(),
          pressed: pressed[actor],
        })),
      });
    });
    const choices: unknown[] = streams.map(() => null);
    // In order, so that of several faults the same one is reported every time.
    for (const answers of pending) {
      for (const { actor, choice, stream } of await answers) {
        choices[actor] = choice;
        streams[actor] = new Stream(stream);
      }
    }
    return choices;
  }

  /** Ends every worker. A `choose` that is under way fails with `reason`. */
  close(reason?: unknown): void {
    for (const { remote } of this.#workers) remote.close(reason);
  }
}

let bundleUrl: string | undefined;

/** A worker made from a blob needs no permission, but it knows only the built-in games. */
function actorModule(plugins: readonly string[]): WorkerModule {
  if (plugins.length > 0) requireWorkers("A plug-in in lockstep");
  if (canStartWorkers()) return ACTOR_WORKER;
  bundleUrl ??= URL.createObjectURL(new Blob([BUNDLE], { type: "text/javascript" }));
  return { ...ACTOR_WORKER, url: bundleUrl };
}
