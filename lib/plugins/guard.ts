import { messageOf, PluginError } from "../engine/errors.ts";
import type { PlayerKind, PlayerSpec } from "../engine/players.ts";
import { MAX_DRAW, type Random } from "../engine/stream.ts";
import { grouped, printable, quote } from "../engine/text.ts";

/** Stands between the engine and one of a plug-in's definitions, and blames it for its faults. */
export class Guard {
  /** The definition, as messages name it: `strategy "scout" of scout.ts`. */
  readonly label: string;

  constructor(label: string) {
    this.label = label;
  }

  /** The error for a broken contract. */
  fault(problem: string): PluginError {
    return new PluginError(`The ${this.label} ${problem}`);
  }

  /** Calls the plug-in's code. `method` names it, should it throw. */
  call<T>(method: string, code: () => T): T {
    const unseeded = Math.random;
    Math.random = refuseUnseeded;
    try {
      const result = code();
      if (!(result instanceof Promise)) return result;
      result.catch(() => {});
      throw this.fault(`returned a promise from ${method}(), which may not be async`);
    } catch (error) {
      if (error instanceof ListenerError) throw error.cause;
      if (error instanceof PluginError) throw error;
      throw this.fault(`threw in ${method}(): ${printable(messageOf(error))}${placeOf(error)}`);
    } finally {
      Math.random = unseeded;
    }
  }

  /** A plug-in's player, with every answer checked. */
  player(player: PlayerSpec, answers: PlayerKind["answers"]): PlayerSpec {
    const methods = Object.entries(answers).map(([method, findProblem]) => {
      const ask = (view: never, random: Random): unknown => {
        const answer = this.call(method, () => Object(player)[method](view, this.random(random)));
        const problem = findProblem(answer as never, view);
        if (problem !== undefined) throw this.fault(problem);
        return answer;
      };
      return [method, ask];
    });
    return { ...Object.fromEntries(methods), name: player.name };
  }

  /** The stream as a plug-in gets it: only `draw`, and only for a legal `n`. */
  random(stream: Random): Random {
    return {
      draw: (n) => {
        if (Number.isInteger(n) && n >= 1 && n <= MAX_DRAW) return stream.draw(n);
        throw this.fault(`called draw(${quote(n)}), but n must be 1 to ${grouped(MAX_DRAW)}`);
      },
    };
  }
}

/** Carries a failure of whoever hears a plug-in's events, such as a full disk, past the guard. */
export class ListenerError extends Error {}

function refuseUnseeded(): never {
  throw new Error("Math.random() would differ on every run; use random.draw(n)");
}

const OWN_CODE = new URL("../", import.meta.url).href;

// The first frame outside this package is the line that the plug-in's author needs.
function placeOf(error: unknown): string {
  const frames = String(error instanceof Error && error.stack).matchAll(/(file:\/\/\S+:\d+):\d+/g);
  const frame = [...frames].find(([, place]) => !place.startsWith(OWN_CODE))?.[1];
  return frame === undefined ? "" : `, at ${frame.slice(frame.lastIndexOf("/") + 1)}`;
}
