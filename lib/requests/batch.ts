// Turns a request for a batch into an experiment, and plays that to its summary.
import { design } from "../experiments/design.ts";
import type { Experiment } from "../experiments/experiment.ts";
import type { Existing } from "../batch/folder/start.ts";
import type { PlayOptions } from "../batch/play.ts";
import type { playExperiment } from "../batch/play_experiment.ts";
import { type Summary, summaryOf } from "../experiments/summary.ts";
import type { Combination } from "../experiments/sweep.ts";
import { describeArithmetic } from "../engine/arithmetic.ts";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { parseStart } from "../log/start_time.ts";
import { BATCH_OPTIONS, type BatchRequest } from "../options/batch.ts";
import type { Options } from "../options/option.ts";
import { axesOf } from "../options/sweeps.ts";
import type { SweepTotals } from "../statistics/tally.ts";
import { checkRequest } from "./check_request.ts";
import { type GameRef, loadGame } from "./prepare.ts";
import { type GameRequest, resolveRequest } from "./resolve.ts";

/** A batch that has been checked, and for which nothing has been played yet. */
export interface BatchPlan {
  readonly experiment: Experiment;
  readonly how: PlayOptions;
  /** The folder to write, and what to do about a batch that is in it. */
  readonly out?: string;
  readonly existing: Existing;
  /** The experiment that `from` names, and its path. */
  readonly earlier?: { readonly experiment: Experiment; readonly path: string };
  /** Whether a stored batch keeps the plug-ins to the engine's arithmetic, and that may matter. */
  readonly isUnportable?: boolean;
}

/** What came of a batch. */
export interface BatchResult {
  readonly summary: Summary;
  /** The files that were written. There are none if the folder was finished already. */
  readonly written: readonly string[];
}

/** Refuses all that is wrong with a request before any work. `options` are those that it may have. */
export async function planBatch(
  ref: GameRef,
  { request, options = BATCH_OPTIONS }: { request: GameRequest & BatchRequest; options?: Options },
): Promise<BatchPlan> {
  checkRequest(request, options);
  const { from: path, out } = request;
  const existing = existingOf(request);
  let loaded = await loadGame(ref, request.plugins);
  if (out !== undefined && loaded.plugins.hasDefinitions) {
    throw new InputError(
      "A batch's folder records the code of its plug-ins, so with out they must be given as the " +
        "paths or URLs of their modules.",
    );
  }
  let whole = request;
  let earlier: BatchPlan["earlier"];
  if (path !== undefined) {
    const { overEarlier, readExperiment } = await import("./from.ts");
    earlier = { path, experiment: await readExperiment(path, loaded.plugins) };
    whole = overEarlier(request, { ...earlier, game: loaded.game });
  }
  const { arithmetic } = loaded.plugins;
  // More runs of a stored batch get the arithmetic that it was played with.
  if (arithmetic !== undefined) {
    const kept = existing === "replace" ? undefined : out;
    const stored = earlier?.experiment ?? await experimentIn(kept);
    if (stored?.plugins.length && stored.arithmetic === undefined) {
      loaded = await loadGame(ref, await loaded.plugins.withEngineArithmetic());
    }
  }

  const { subject, how } = await resolveRequest(loaded, whole);
  const { vary, baseline = {}, runs, measures, rows = "summary", start, shard } = whole;
  const [compared] = Object.entries(baseline as Combination);
  const experiment = design(subject.game, {
    ...subject,
    vary: axesOf(vary),
    baseline: compared && { rule: compared[0], value: compared[1] },
    runs,
    measures,
    rows: rows === "summary" ? "runs" : rows,
    startMs: start === undefined ? undefined : parseStart(start),
    plugins: how.plugins.stamps,
    arithmetic: how.plugins.arithmetic,
    shard: shard && { index: shard.index, count: shard.count },
  });
  const isUnportable = arithmetic === "portable" && experiment.arithmetic === undefined;
  return { experiment, how, out, existing, earlier, isUnportable };
}

/** The experiment that a folder holds, if any. What is wrong with the folder is refused later. */
async function experimentIn(folder: string | undefined): Promise<Experiment | undefined> {
  if (folder === undefined) return undefined;
  const { findRecord } = await import("../batch/folder/layout.ts");
  const { parseRecord } = await import("../batch/folder/record.ts");
  try {
    return (await parseRecord(findRecord(folder))).experiment;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function existingOf({ out, resume, force }: BatchRequest): Existing {
  if (resume && out === undefined) {
    throw new InputError((names) =>
      `${names.of("resume")} needs ${names.of("out")}, the folder of the batch to finish.`
    );
  }
  if (resume && force) {
    throw new InputError((names) =>
      `${names.of("resume")} keeps earlier work and ${names.of("force")} replaces it. ` +
      "Give only one."
    );
  }
  return resume ? "resume" : force ? "replace" : "refuse";
}

/** Warns if the plug-ins are not those of the earlier experiment, or now play it otherwise. */
export async function warnOfChanges(
  { earlier, how, isUnportable }: BatchPlan,
  warn: (message: string) => void,
): Promise<void> {
  if (earlier === undefined) return;
  if (isUnportable) {
    warn(
      `${quote(earlier.path)} was played with ${describeArithmetic(undefined)}, so this batch is ` +
        "too. Its last digits may differ on another engine.",
    );
  }
  const { changesSince } = await import("./from.ts");
  const difference = await changesSince(earlier.experiment, how);
  if (difference === undefined) return;
  warn(`The results may differ from those in ${quote(earlier.path)}: ${difference}.`);
}

/** Who follows a batch. */
export interface BatchAudience {
  /** Stands in for `playExperiment`, to see the pieces go by. */
  readonly play: typeof playExperiment;
  /** Hears what a reader of the summary must know. */
  warn(message: string): void;
}

/** Plays a batch, or as much of it as its folder still lacks. */
export async function finishBatch(plan: BatchPlan, audience: BatchAudience): Promise<BatchResult> {
  const { experiment, how, out } = plan;
  await warnOfChanges(plan, audience.warn);
  if (out !== undefined) {
    const { saveBatch } = await import("./save_batch.ts");
    return await saveBatch({ ...plan, out }, audience);
  }
  const totals: SweepTotals = new Map();
  for await (const _ of audience.play(experiment, { ...how, totals }));
  return { summary: await summaryOf(experiment, { totals }), written: [] };
}
