import type { AnyGameSpec } from "../game.ts";

/** A game's `turns`, as they were written. */
export type Turns = NonNullable<AnyGameSpec["turns"]>;

/** The methods that a search calls at every move of every rollout. */
export type TurnMethods =
  & Pick<Turns, "toMove" | "legalMoves" | "imagine">
  & Pick<AnyGameSpec, "isOver" | "apply" | "measure">;

/** The `turns` of a plug-in's game, each of whose methods is guarded. */
export interface GuardedTurns extends Turns {
  /**
   * Does some work with the game's bare methods, under one guard for all its calls. If that fails,
   * the work is done again without them, so that the guarded ones can say what is wrong.
   */
  inBulk?<T>(work: (bare?: TurnMethods) => T): T;
}
