// Plays a run with a plug-in again in other ways, as nothing else shows that its results drift.
import type { Conditions, Measures } from "../engine/data.ts";
import { DriftError } from "../engine/errors.ts";
import { Match, pluginLabelsOf } from "../engine/match.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";
import { Simulation } from "../engine/simulation.ts";
import { Snapshot } from "../engine/snapshot.ts";
import { listed, quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { gameFor } from "../threads/game_for.ts";
import { quietly } from "./quietly.ts";
import { withStandIns } from "./seal.ts";
import { type Trace, traceOf, type Way } from "./trace.ts";

const CAUSES = [
  "something of the module's that outlasts a call, such as an array that setup() does not copy",
  "chance or time from outside, such as Date.now() as the module loads",
  "a change of state in any method but apply(), or inside the arguments of emit?.()",
];

// What may be copied in the search for a `measure` that changes the state.
const PROBED_WEIGHT = 50_000_000;

/** A run as it was played for the user. */
export interface PlayedRun {
  readonly seed: number;
  /** The rules that tell it from other runs of that seed. */
  readonly varied?: GivenRules;
  /** Those of its measures that were taken; `tick` is its last tick. */
  readonly measures: Partial<Measures>;
  /** Whether its events were written. */
  readonly isHeard: boolean;
  /** Its events, if they were traced. */
  readonly trace?: Trace;
}

/** A run with all that finds its match in a catalog. Without a trace it is plain data. */
export interface NamedRun extends PlayedRun {
  readonly game: string;
  readonly rules: Rules;
  readonly conditions?: Conditions;
}

/** What a run is played again with. */
export interface Matches {
  /** The match that played it. */
  readonly own: Match;
  /** The same from modules that were loaded a second time, and so have kept other things. */
  readonly twin: Match;
  /** Whether the state is all there is to a run. That of threads is not. */
  readonly canCopy: boolean;
}

/** A check under way. Each step plays a tick, and it throws a `DriftError` at a difference. */
export type Check = Generator<void, void>;

/** Takes steps of a check until it must pause, and tells whether it is done. */
export function advance(check: Check, mustPause: () => boolean): boolean {
  return quietly(() =>
    withStandIns(() => {
      while (!check.next().done) if (mustPause()) return false;
      return true;
    })
  );
}

/** Checks a run, by default closely, and lets this thread hear signals and messages meanwhile. */
export async function checkRun(
  run: NamedRun,
  { own, twin, signal, isQuick }: {
    own: Catalog;
    twin: Catalog;
    signal?: AbortSignal;
    isQuick?: boolean;
  },
): Promise<void> {
  const matchIn = async (catalog: Catalog): Promise<Match> => {
    const game = await gameFor(catalog.game(run.game));
    return quietly(() => new Match(game, run.rules, run.conditions));
  };
  const match = await matchIn(own);
  const check = (isQuick ? quickCheck : closeCheck)(run, {
    own: match,
    twin: twin === own ? match : await matchIn(twin),
    canCopy: own.game(run.game).program === undefined,
  });
  const poller = new AbortPoller(signal);
  while (!advance(check, () => poller.isDue)) await poller.pause();
}

/** Plays a run again as it was played, which costs about what the run did. */
export function* quickCheck(run: PlayedRun, matches: Matches): Check {
  const { seed, varied, isHeard } = run;
  const again = yield* traceOf(matches.twin, { seed, varied, isHeard, care: "quick" });
  if (differs(run, [again])) yield* reportDrift(run, { ...matches, traces: [again] });
}

/** Plays a run again in every other way, which costs some tens of runs. */
export function* closeCheck(run: PlayedRun, matches: Matches): Check {
  const { own, twin, canCopy } = matches;
  const { seed, varied, isHeard } = run;
  const close: Way = { seed, varied, isHeard: true, care: canCopy ? "close" : "measured" };
  const measured: Way = { seed, varied, isHeard: true, care: "measured" };
  let first = yield* traceOf(twin, close);
  // Events that nobody asked for may be illegal, and the measures right all the same.
  if (first.failure && !isHeard && (yield* traceOf(own, measured)).failure) {
    first = yield* traceOf(twin, { ...close, isHeard: false });
  }
  const traces = [first];
  if (isHeard && run.trace === undefined) traces.push(yield* traceOf(own, measured));
  if (isHeard) traces.push(yield* traceOf(own, { ...measured, isHeard: false }));
  if (differs(run, traces)) yield* reportDrift(run, { ...matches, traces });
}

function differs(run: PlayedRun, traces: readonly Trace[]): boolean {
  return traces.some((trace) => contrastOf(trace, run)) || firstDifference(run, traces) < Infinity;
}

function* reportDrift(
  run: PlayedRun,
  { own, twin, canCopy, traces }: Matches & { traces: readonly Trace[] },
): Check {
  const { seed, varied = {} } = run;
  const contrast = traces.map((trace) => contrastOf(trace, run)).find(Boolean);
  // What a module keeps from one run shows only in the next.
  const more = [...traces];
  for (const [match, isHeard] of [[twin, run.isHeard], [own, true], [own, false]] as const) {
    const trace = yield* traceOf(match, { seed, varied, isHeard, care: "measured" });
    if (trace.failure === undefined) more.push(trace);
  }
  const tick = Math.min(firstDifference(run, more), traces[0].failure?.tick ?? Infinity);
  const changedAt = canCopy ? yield* firstChangeByMeasure(own, seed) : undefined;
  const labels = listed(pluginLabelsOf(own.game, own.rules));
  const isVaried = Object.keys(varied).length > 0;
  const when = tick < Infinity ? `from tick ${tick}` : "by its end";
  throw new DriftError((names) =>
    [
      `The results of the ${labels} depend on how the game is played. Played again, ` +
      `seed ${seed}${isVaried ? ` with ${names.rules(varied)}` : ""} differs ${when}: ` +
      `${contrast ?? "its events or its measures on the way are other"}.`,
      ...changedAt === undefined ? [] : [
        `Its measure() changes the state at tick ${changedAt}. Work on a copy, as toSorted() does.`,
      ],
      "The likely causes are:",
      ...CAUSES.map((cause) => `  - ${cause}`),
    ].join("\n")
  );
}

function* firstChangeByMeasure(match: Match, seed: number): Generator<void, number | undefined> {
  if (match.game.label === undefined) return undefined;
  try {
    const simulation = new Simulation(match, seed);
    for (let weight = 0; weight < PROBED_WEIGHT && !simulation.isOver; yield) {
      const snapshot = new Snapshot(simulation.state);
      match.ownMeasures(snapshot.copy, { isSpare: true });
      if (snapshot.isChanged) return simulation.state.tick;
      weight += snapshot.weight;
      simulation.step();
    }
  } catch {
    // A game that drifts may fail anywhere, and the drift is what is reported.
  }
}

function contrastOf({ failure, measures }: Trace, run: PlayedRun): string | undefined {
  if (measures === undefined) return `it fails (${failure!.message})`;
  const name = Object.keys(run.measures).find((name) => run.measures[name] !== measures[name]);
  return name && `${name} ends as ${quote(measures[name])}, not ${quote(run.measures[name])}`;
}

/** The first tick at which any two plays differ, in what both of them kept. */
function firstDifference({ trace }: PlayedRun, traces: readonly Trace[]): number {
  const all = trace === undefined ? traces : [trace, ...traces];
  if (all.length < 2) return Infinity;
  const firstIn = (lists: readonly (readonly number[])[]): number => {
    const [longest, ...others] = lists.filter(({ length }) => length > 0)
      .sort((a, b) => b.length - a.length);
    const tick = longest?.findIndex((hash, at) => others.some((list) => hash !== (list[at] ?? 0)));
    return tick >= 0 ? tick : Infinity;
  };
  return Math.min(firstIn(all.map(({ events }) => events)), firstIn(all.map(({ ticks }) => ticks)));
}
