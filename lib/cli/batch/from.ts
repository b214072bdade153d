// `batch --from`: a stored experiment stands in for every flag that is not typed.
import type { BatchRequest } from "../../batch/design.ts";
import { pluginDifference, probeDifference } from "../../batch/folder/difference.ts";
import type { Experiment } from "../../batch/experiment.ts";
import { findRecord } from "../../batch/folder/layout.ts";
import { parseRecord } from "../../batch/folder/record.ts";
import type { PlayOptions } from "../../batch/play.ts";
import { playProbes } from "../../batch/probes.ts";
import { isNarrowed } from "../../batch/tables.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { listed, quote } from "../../engine/text.ts";
import { isFolder } from "../../io/paths.ts";
import type { Plugins } from "../../plugins/load.ts";
import type { Arguments } from "../arguments.ts";
import type { TypedRules } from "../rule_flags.ts";
import { notice } from "../terminal.ts";

/** Reads a stored experiment. It may be anybody's, so its plug-ins must have been given. */
export function readExperiment(path: string, { stamps }: Plugins): Experiment {
  const { experiment } = parseRecord(isFolder(path) ? findRecord(path) : path);
  const defined = stamps.flatMap(({ defines }) => defines);
  const lacking = experiment.plugins.find(({ defines }) =>
    !defines.some((name) => defined.includes(name))
  );
  if (lacking !== undefined) {
    throw new InputError(
      `${quote(path)} was played with the plug-in that defines ${listed(lacking.defines)}. ` +
        "Give it as --plugin FILE.",
    );
  }
  return experiment;
}

/** Reads the experiment that `--from` names. */
export function readEarlier(args: Arguments, plugins: Plugins): Experiment {
  const path = args.text("from")!, experiment = readExperiment(path, plugins), [name] = args.words;
  if (name !== undefined && name !== experiment.game) {
    throw new InputError(`${quote(path)} is a batch of ${experiment.game}, not of ${name}.`);
  }
  return experiment;
}

/** Says so if the plug-ins are not those of the experiment at `path`, or now play it otherwise. */
export async function noticeChanges(
  earlier: Experiment,
  { path, ...options }: PlayOptions & { path: string },
): Promise<void> {
  let difference = pluginDifference(earlier.plugins, options.plugins.stamps);
  if (difference === undefined && earlier.probesSha256 !== undefined) {
    difference = probeDifference(earlier, await playProbes(earlier, options));
  }
  if (difference) notice(`The results may differ from those in ${quote(path)}: ${difference}.`);
}

/** What was typed, over an earlier experiment. Setting or varying a rule undoes either. */
export function overEarlier(
  typed: BatchRequest & TypedRules,
  { earlier, game, args }: { earlier: Experiment; game: Game; args: Arguments },
): BatchRequest {
  const { given, vary: typedAxes = [], measures = [] } = typed;
  const typedKeys = [...Object.keys(given), ...typedAxes.map(({ rule }) => rule)];
  const replaces = (key: string, other: string): boolean => {
    const spec = game.rules[key];
    return spec?.kind === "file" && spec.replaces.includes(other);
  };
  const isKept = (key: string): boolean =>
    !typedKeys.some((other) => other === key || replaces(key, other) || replaces(other, key));
  const changedDefaults = Object.entries(earlier.defaults)
    .filter(([key, value]) =>
      key in game.rules && value !== Reflect.get(game.rules[key], "default")
    );
  const stored = [...changedDefaults, ...Object.entries(earlier.rules)];
  const kept = Object.fromEntries(stored.filter(([key]) => isKept(key)));
  const inPlace = earlier.vary.flatMap((axis) =>
    isKept(axis.rule) ? axis : typedAxes.find(({ rule }) => rule === axis.rule) ?? []
  );
  const vary = [...inPlace, ...typedAxes.filter((axis) => !inPlace.includes(axis))];
  const hasBaseline = vary.some(({ rule }) => rule === earlier.baseline?.rule);
  return {
    ...typed,
    given: { ...kept, ...given },
    resolve: (more) => typed.resolve({ ...kept, ...more }),
    vary,
    baseline: typed.baseline ?? (hasBaseline ? earlier.baseline : undefined),
    runs: typed.runs ?? earlier.runs,
    firstSeed: typed.firstSeed ?? earlier.firstSeed,
    rows: args.has("rows") ? typed.rows : earlier.rows,
    startMs: args.has("start") || !earlier.start ? typed.startMs : Date.parse(earlier.start),
    measures: measures.length === 0 && isNarrowed(earlier) ? earlier.summarized : measures,
    shard: typed.shard ?? earlier.shard,
  };
}
