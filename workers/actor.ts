// Runs in the worker of a continent, a player, a hunter or the ghost. It keeps nothing of a run:
// each tick it gets a view and its actors' streams, and returns their choices and the streams.
import { locate } from "../lib/engine/errors.ts";
import type { Conditions, State } from "../lib/engine/data.ts";
import { Match } from "../lib/engine/match.ts";
import type { Rules } from "../lib/engine/rule_spec.ts";
import { Stream, type StreamState } from "../lib/engine/stream.ts";
import { Catalog } from "../lib/games/catalog.ts";
import { serve, type WorkerModule } from "../lib/drivers/remote.ts";

/** This module, as a worker. */
export const ACTOR_WORKER: WorkerModule = { url: import.meta.url, name: "lockstep actor" };

/** The first request: which game to choose in. It has no answers. */
export interface MatchRequest {
  readonly plugins: readonly string[];
  readonly game: string;
  readonly rules: Rules;
  readonly conditions: Conditions;
}

/** A tick's request. */
export interface Question {
  readonly seed: number;
  readonly view: State;
  readonly actors: readonly {
    readonly actor: number;
    readonly stream: StreamState;
    /** What the person in this seat chose, if one sits there and pressed a key. */
    readonly pressed?: unknown;
  }[];
}

/** One actor's choice, and its stream after choosing. */
export interface Answer {
  readonly actor: number;
  readonly choice: unknown;
  readonly stream: StreamState;
}

let match: Match;

serve<MatchRequest | Question, Answer[]>(ACTOR_WORKER, async (request) => {
  if ("view" in request) return answer(request);
  const catalog = request.plugins.length === 0
    ? new Catalog()
    : await (await import("../lib/plugins/load.ts")).loadCatalog(request.plugins);
  match = new Match(catalog.game(request.game), request.rules, request.conditions);
  return [];
});

function answer({ seed, view, actors }: Question): Answer[] {
  try {
    return actors.map(({ actor, stream, pressed }) => {
      const random = new Stream(stream);
      const choice = pressed ?? match.choose(view, actor, random);
      return { actor, choice, stream: random.save() };
    });
  } catch (error) {
    throw locate(error, { seed, tick: view.tick + 1 });
  }
}
