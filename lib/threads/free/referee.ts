import { endEvent, Simulation } from "../../engine/simulation.ts";
import type { EventData, Measures } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import { quote } from "../../engine/text.ts";
import type { Turn } from "./player.ts";

/**
 * Plays a free run's turns again as they come in, one at a time and in tick order. Locks that do
 * their job make no difference between the two.
 */
export class Referee {
  readonly #simulation: Simulation;
  readonly #events: EventData[] = [];
  #hasObjected = false;

  constructor(match: Match, seed: number) {
    this.#simulation = new Simulation(match, seed, { sink: (event) => this.#events.push(event) });
  }

  /** How a turn went otherwise than it does alone. Only the first counts: the rest are its echoes. */
  judge({ actor, events }: Turn): string | undefined {
    if (this.#hasObjected) return undefined;
    const { state, streams, match } = this.#simulation;
    const choice = match.choose(state, actor, streams[actor]);
    this.#events.length = 0;
    this.#simulation.apply(streams.map((_, other) => other === actor ? choice : null));
    return this.#compare(events, this.#events.filter(({ role }) => role !== "game"));
  }

  /** How the final measures differ, if no turn did. */
  judgeEnd(measures: Measures): string | undefined {
    if (this.#hasObjected) return undefined;
    return this.#compare([endEvent(measures)], [endEvent(this.#simulation.measure())]);
  }

  #compare(logged: readonly EventData[], due: readonly EventData[]): string | undefined {
    for (let row = 0; row < Math.max(logged.length, due.length); row++) {
      const [found, expected] = [logged[row], due[row]];
      const column = ["action", ...Object.keys(found ?? {})]
        .find((column) => found?.[column] !== expected?.[column]);
      if (column === undefined) continue;
      this.#hasObjected = true;
      const [is, should] = [found, expected].map((event) => event ? quote(event[column]) : "none");
      return `its ${column} is ${is}, where one turn at a time gives ${should}`;
    }
  }
}
