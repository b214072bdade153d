// Holds the state of a plug-in's game to plain data, tick by tick.
import type { State } from "../engine/data.ts";
import { causeOfFault, locate, PluginError, SlipError } from "../engine/errors.ts";
import type { Match } from "../engine/match.ts";
import { Simulation } from "../engine/simulation.ts";
import { printable } from "../engine/text.ts";
import { inspectState, type Unplain } from "./inspect_state.ts";
import { quietly } from "./quietly.ts";
import { slipError } from "./slip_error.ts";
import { type Write, WriteWatch } from "./write_watch.ts";

/** The values that are inspected in a run that is played by itself: a second or two of work. */
const VALUES_OF_A_RUN = 200_000_000;

// Once its values are spent, a run still earns these with each tick.
const VALUES_A_TICK = 200;

// A fault that comes later than this is told as it is, as playing there again would take long.
const MAX_EXPLAINED_TICKS = 100_000;

/** Which run is checked. */
export interface StateCheckOptions {
  readonly seed: number;
  /** How many values it may inspect. A large state could make a long run take hours. */
  readonly values?: number;
  /** A tick whose state is known to be plain. */
  readonly from?: number;
  /** Whether to leave out the keys of arrays, which cost ten times what their items do. */
  readonly isQuick?: boolean;
}

/** Inspects a run's states. That of a built-in game needs none. */
export class StateCheck {
  readonly #match: Match;
  readonly #seed: number;
  readonly #depth: { readonly listsKeys: boolean };
  #valuesLeft: number;
  /** The last tick whose state was plain. The guard has seen to that of the setup. */
  #plainAt: number;

  constructor(
    match: Match,
    { seed, values = VALUES_OF_A_RUN, from = 0, isQuick }: StateCheckOptions,
  ) {
    this.#match = match;
    this.#seed = seed;
    this.#depth = { listsKeys: !isQuick };
    this.#valuesLeft = values;
    this.#plainAt = from;
  }

  /** Throws if the state after a tick is not plain data. The last one is never passed over. */
  see(state: State, isLast: boolean): void {
    const { label } = this.#match.game;
    if (label === undefined || state.tick === this.#plainAt) return;
    this.#valuesLeft += VALUES_A_TICK;
    if (this.#valuesLeft <= 0 && !isLast) return;
    const { weight, unplain } = inspectState(state, this.#depth);
    this.#valuesLeft -= weight;
    if (unplain === undefined) {
      this.#plainAt = state.tick;
      return;
    }
    const write = quietly(() => this.#findWrite(unplain, state.tick));
    const { place = "", tick = state.tick, hint = "" } = write ?? {};
    const problem = `it made something that is not plain data: ${printable(unplain.text + hint)}`;
    throw locate(slipError(label, { method: "apply", place, problem }), { seed: this.#seed, tick });
  }

  /** Plays the run again, and watches the ticks since its state was last plain. */
  #findWrite(unplain: Unplain, lastTick: number): Write | undefined {
    try {
      const simulation = new Simulation(this.#match, this.#seed);
      while (simulation.state.tick < this.#plainAt) simulation.step();
      const { state } = simulation;
      const watch = new WriteWatch(state);
      simulation.state = watch.state;
      while (state.tick < lastTick) simulation.step();
      const again = inspectState(state, this.#depth).unplain;
      return again?.text === unplain.text ? watch.writeOf(again) : undefined;
    } catch {
      // Some code cannot work on a watched state. The slip is then told without its line.
      return undefined;
    }
  }
}

/**
 * The slip that came before a run's fault, if there was one, or else that fault. A measure of NaN
 * says little of where the NaN was made.
 */
export function firstFault(
  fault: unknown,
  { match, seed }: { match: Match; seed: number },
): unknown {
  if (match.game.label === undefined || causeOfFault(fault)?.constructor !== PluginError) {
    return fault;
  }
  const check = new StateCheck(match, { seed });
  try {
    quietly(() => {
      const simulation = new Simulation(match, seed);
      while (!simulation.isOver && simulation.state.tick < MAX_EXPLAINED_TICKS) {
        simulation.step();
        check.see(simulation.state, simulation.isOver);
      }
    });
  } catch (error) {
    if (causeOfFault(error) instanceof SlipError) return error;
  }
  return fault;
}
