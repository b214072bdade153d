// Plays a run with a plug-in again in other ways, as nothing else shows that its results drift.
import type { Conditions, Measures } from "../engine/data.ts";
import { WorkError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { Match, pluginLabelsOf } from "../engine/match.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { listed, printable, quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { loadCatalog, type Plugins } from "./load.ts";
import { type Trace, traceOf, type Way } from "./trace.ts";

const CAUSES = [
  "something of the module's that outlasts a call, such as an array that setup() does not copy",
  "chance or time from outside, such as Date.now(), also as the module loads",
  "a change of state in any method but apply(), or inside the arguments of emit?.()",
  "a state that is not plain data, and so does not survive being saved",
];

/** A plug-in's results depend on how its game is played, so none of them can be trusted. */
export class DriftError extends WorkError {}

/** A run as it was played for the user. */
export interface PlayedRun {
  /** Finds its game. */
  gameIn(catalog: Catalog): Game;
  readonly rules: Rules;
  readonly conditions?: Conditions;
  readonly seed: number;
  /** The flags that tell it from other runs of that seed. */
  readonly flags?: readonly string[];
  /** Those of its measures that were taken; `tick` is its last tick. */
  readonly measures: Partial<Measures>;
  /** Whether its events were written. */
  readonly isHeard: boolean;
  /** Its events, if they were traced. */
  readonly trace?: Trace;
}

/** What a run is checked with. */
export interface SelfCheckOptions {
  readonly plugins: Plugins;
  /** Whether to load the modules anew, so that they keep nothing from earlier runs. */
  readonly isFresh?: boolean;
  readonly signal?: AbortSignal;
}

/** Plays a run again, and throws a `DriftError` unless it comes out the same. */
export async function checkRun(run: PlayedRun, options: SelfCheckOptions): Promise<void> {
  const { plugins, isFresh, signal } = options, { seed, isHeard } = run;
  const matchIn = (catalog: Catalog): Match =>
    new Match(run.gameIn(catalog), run.rules, run.conditions);
  const own = matchIn(plugins.catalog);
  const canReload = isFresh && plugins.urls.length > 0 && !plugins.hasDefinitions;
  const urls = plugins.urls.map((url) => `${url}#again`);
  const other = canReload ? matchIn(await loadCatalog(urls)) : own;
  const play = (match: Match, way: Way): Promise<Trace> => traceOf(match, { seed, way, signal });

  let copied = await play(other, { isHeard: true, isCopied: true });
  // Events that nobody asked for may be illegal, and the measures right all the same.
  if (copied.failure && !isHeard && (await play(own, { isHeard: true })).failure) {
    copied = await play(other, { isHeard: false, isCopied: true });
  }
  const plain = isHeard
    ? [run.trace ?? await play(own, { isHeard }), await play(own, { isHeard: false })]
    : [];
  const contrast = [copied, ...plain].map((trace) => contrastOf(trace, run)).find(Boolean);
  if (contrast === undefined && firstDifference(copied, plain) === Infinity) return;

  // What a module keeps from one run shows only in the next.
  for (const isHeard of [true, false]) plain.push(await play(own, { isHeard }));
  const tick = Math.min(firstDifference(copied, plain), copied.failure?.tick ?? Infinity);
  throw new DriftError([
    `The results of the ${
      listed(pluginLabelsOf(own.game, own.rules))
    } depend on how the game is played. Played again, ` +
    `${["seed", seed, ...run.flags ?? []].join(" ")} differs ${
      tick < Infinity ? `from tick ${tick}` : "by its end"
    }: ` +
    `${contrast ?? "its events or its measures on the way are other"}.`,
    ...copied.unplain ? [`The state cannot be saved, as ${printable(copied.unplain)}.`] : [],
    "The likely causes are:",
    ...CAUSES.map((cause) => `  - ${cause}`),
  ].join("\n"));
}

function contrastOf({ failure, measures }: Trace, run: PlayedRun): string | undefined {
  if (measures === undefined) return `it fails (${failure!.message})`;
  const name = Object.keys(run.measures).find((name) => run.measures[name] !== measures[name]);
  return name && `${name} ends as ${quote(measures[name])}, not ${quote(run.measures[name])}`;
}

function firstDifference(trace: Trace, others: readonly Trace[]): number {
  const firstIn = (a: readonly number[], b: readonly number[]): number => {
    if (a.length === 0 || b.length === 0) return Infinity;
    const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
    const tick = longer.findIndex((hash, tick) => hash !== (shorter[tick] ?? 0));
    return tick < 0 ? Infinity : tick;
  };
  return Math.min(...others.flatMap(({ events, ticks }) => [
    firstIn(events, trace.events),
    firstIn(ticks, trace.ticks),
  ]));
}
