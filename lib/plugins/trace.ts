// The ways in which the self-check plays a seed again, and what it keeps of each.
import type { Cell, Measures, Sink, State } from "../engine/data.ts";
import {
  causeOfFault,
  DriftError,
  locate,
  messageOf,
  OverflowError,
  SlipError,
} from "../engine/errors.ts";
import type { Match } from "../engine/match.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { Simulation } from "../engine/simulation.ts";
import { Snapshot } from "../engine/snapshot.ts";
import { closeAudit, NO_AUDIT, type SpaceAudit, withSpaceAudit } from "../engine/space.ts";
import { StateCheck } from "./state_check.ts";

// Copying a state costs more than most ticks. So the ticks between two copies grow with the state's
// weight, and with the length of the run.
const WEIGHT_A_TICK = 200;
const GROWTH = 1 / 32;

// What a close play may look at in full: the values of its states, and the points of its spaces.
const CLOSE_VALUES = 10_000_000;
const CLOSE_POINTS = 5_000_000;

const QUICK_AUDIT: SpaceAudit = { pointsACall: 2, sparePoints: 0 };

/** What came of one play of a seed. */
export class Trace {
  /** A hash of each tick's events, if anybody listened. */
  readonly events: number[] = [];
  /** A hash of each tick's measures, if they were taken. */
  readonly ticks: number[] = [];
  /** The measures at the end, with the last tick as `tick`. */
  measures?: Partial<Measures>;
  /** What ended it before that. */
  failure?: { readonly message: string; readonly tick: number };

  /** A sink that hears the run's events, and passes them on to any other. */
  hearing(other?: Sink): Sink {
    return (event, tick) => {
      while (this.events.length <= tick) this.events.push(0);
      this.events[tick] = hashCells(event, this.events[tick]);
      other?.(event, tick);
    };
  }
}

/** A way to play, which must not show in any result. */
export interface Way {
  readonly seed: number;
  /** The rules that tell the run from others of that seed, for a message. */
  readonly varied?: GivenRules;
  /** Whether anybody listens to the events. */
  readonly isHeard: boolean;
  /**
   * - `quick`: as a batch does, with a look at the last state.
   * - `measured`: with the measures taken at every tick.
   * - `close`: also with every state inspected, saved and restored, and with the actors choosing
   *   from a copy, the last one first.
   */
  readonly care: "quick" | "measured" | "close";
}

/** Plays a seed, and yields after each tick. A slip is thrown, and any other fault is traced. */
export function* traceOf(match: Match, way: Way): Generator<void, Trace> {
  const { seed, varied = {}, isHeard, care } = way;
  const trace = new Trace();
  const audit = care === "close"
    ? closeAudit(CLOSE_POINTS)
    : care === "quick"
    ? QUICK_AUDIT
    : NO_AUDIT;
  const check = new StateCheck(match, { seed, values: CLOSE_VALUES, isQuick: care !== "close" });
  let tick = 0;
  try {
    const sink = isHeard ? trace.hearing() : undefined;
    const simulation = withSpaceAudit(audit, () => new Simulation(match, seed, { sink }));
    const step = care === "close" ? copyingStep(simulation) : (): void => simulation.step();
    for (; !simulation.isOver; yield) {
      if (care !== "quick") trace.ticks.push(hashMeasures(simulation));
      tick++;
      withSpaceAudit(audit, step);
      if (care === "close" || simulation.isOver) check.see(simulation.state, simulation.isOver);
    }
    const measures = simulation.measure({ isSpare: true });
    if (care !== "quick") trace.ticks.push(hashCells(measures, 0));
    trace.measures = { ...measures, tick };
  } catch (error) {
    const fault = causeOfFault(error);
    // How deep a stack may grow is no property of the seed, so that is never drift.
    if (fault instanceof OverflowError) throw error;
    // The runs that were not checked may have the same slip.
    if (fault instanceof SlipError) {
      const drift = new DriftError(messageOf(error));
      if (Object.keys(varied).length > 0) drift.add((names) => `, with ${names.rules(varied)}`);
      throw drift;
    }
    trace.failure = { message: messageOf(error), tick };
  }
  return trace;
}

function copyingStep(simulation: Simulation): () => void {
  const { match } = simulation;
  let copyAt = 0;
  return () => {
    const { state } = simulation;
    if (state.tick < copyAt) return simulation.step();
    const { copy, weight } = new Snapshot(state);
    copyAt += Math.ceil(Math.max(weight / WEIGHT_A_TICK, state.tick * GROWTH, 1));
    simulation.state = copy;
    match.isOver(copy);
    simulation.apply(
      chooseBackwards(simulation, match.actors > 0 ? new Snapshot(state).copy : state),
    );
  };
}

function chooseBackwards({ match, seed, streams }: Simulation, state: State): unknown[] {
  const choices: unknown[] = streams.map(() => null);
  const playing = [...streams.keys()].filter((actor) => match.isInPlay(state, actor));
  try {
    const view = match.game.viewFor?.(state, playing) ?? state;
    for (const actor of playing.reverse()) {
      choices[actor] = match.choose(view, actor, streams[actor]);
    }
  } catch (error) {
    throw locate(error, { seed, tick: state.tick + 1 });
  }
  return choices;
}

// A game that is only ever measured at its end need not have legal measures before it.
function hashMeasures({ match, state }: Simulation): number {
  try {
    return hashCells(match.measure(state), 0);
  } catch {
    return 0;
  }
}

function hashCells(cells: Readonly<Record<string, Cell>>, sofar: number): number {
  for (const name in cells) sofar = hash(String(cells[name]), sofar);
  return sofar;
}

/** FNV-1a of a text and its length, carried on from an earlier hash. */
export function hash(text: string, sofar = 0): number {
  for (let i = 0; i < text.length; i++) sofar = Math.imul(sofar ^ text.charCodeAt(i), 0x01000193);
  return Math.imul(sofar ^ text.length, 0x01000193);
}
