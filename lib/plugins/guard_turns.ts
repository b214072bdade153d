import type { AnyGameSpec } from "../engine/game.ts";
import { quote } from "../engine/text.ts";
import type { GuardedTurns, TurnMethods, Turns } from "../engine/turns/methods.ts";
import { adopt } from "./adopt.ts";
import { CheckedRandom } from "./checked_random.ts";
import type { Guard } from "./guard.ts";
import { quietly } from "./quietly.ts";

/** The `turns` of a plug-in's game, with their faults blamed on it and their answers checked. */
export function guardTurns(spec: AnyGameSpec, guard: Guard): GuardedTurns {
  const turns = spec.turns!;
  const bare = bareMethods(spec, guard);
  const toMove = guard.wrap("toMove", bare.toMove);
  const view = turns.view && guard.wrap("view", turns.view.bind(turns));
  const legalMoves = guard.wrap("legalMoves", bare.legalMoves);
  return {
    toMove: (state, rules) => guard.settled(toMove(state, rules), "toMove"),
    view: view &&
      ((state, context) => guard.plain(guard.settled(view(state, context), "view"), "view")),
    legalMoves(state, rules) {
      const moves = guard.settled(legalMoves(state, rules), "legalMoves");
      if (Array.isArray(moves) && moves.length > 0 && !moves.includes(null)) {
        return guard.plain(moves, "moves");
      }
      const need = "until it is over it needs a list of at least one, and none may be null";
      throw guard.fault(`has the legal moves ${quote(moves)}, but ${need}`);
    },
    imagine: bare.imagine && guardImagine(bare.imagine, guard),
    isSecret: turns.isSecret &&
      ((move, rules) => Boolean(guard.call("isSecret", () => turns.isSecret!(move, rules)))),
    moveAt: turns.moveAt &&
      ((view, cell, context) => guard.call("moveAt", () => turns.moveAt!(view, cell, context))),
    inBulk: (work) => inBulk(work, { bare, guard }),
  };
}

function guardImagine(code: NonNullable<Turns["imagine"]>, guard: Guard): Turns["imagine"] {
  const imagine = guard.wrap("imagine", code);
  return (view, context) => {
    const state = guard.settled(imagine(view, context), "imagine");
    if (Object(state) === state && !(Symbol.iterator in state)) {
      return guard.plain(state, "the imagined state");
    }
    throw guard.fault(
      `gave ${quote(state)} from imagine(), but a state is an object of named fields`,
    );
  };
}

/** The methods with only what they need to work: a plug-in's `random`, and a returned state. */
function bareMethods(spec: AnyGameSpec, guard: Guard): TurnMethods {
  const turns = spec.turns!;
  const checked = new CheckedRandom();
  return {
    toMove: turns.toMove.bind(turns),
    legalMoves: turns.legalMoves.bind(turns),
    isOver: spec.isOver.bind(spec),
    measure: spec.measure.bind(spec),
    imagine: turns.imagine &&
      ((view, { rules, seat, random }) =>
        turns.imagine!(view, { rules, seat, random: checked.from(random) })),
    apply(state, context) {
      context.random = checked.from(context.random);
      const result: unknown = spec.apply(state, context);
      if (typeof result === "object") adopt(state, { result, guard });
    },
  };
}

// A guard on each call would take longer than many a game's move. What the game prints is dropped,
// as it would come thousands of times for each real move, but not on the way to a fault.
function inBulk<T>(
  work: (bare?: TurnMethods) => T,
  { bare, guard }: { bare: TurnMethods; guard: Guard },
): T {
  try {
    return quietly(() => guard.call("turns", () => work(bare)));
  } catch (fault) {
    work();
    // It has not come again, so the game keeps something between calls.
    throw fault;
  }
}
