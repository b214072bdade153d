// A batch `from` a folder: its experiment stands in for every option that is not given.
import { pluginDifference, probeDifference } from "../batch/folder/difference.ts";
import type { Experiment } from "../experiments/experiment.ts";
import { findRecord } from "../batch/folder/layout.ts";
import { parseRecord } from "../batch/folder/record.ts";
import type { PlayOptions } from "../batch/play.ts";
import { playProbes } from "../batch/probes.ts";
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { isDefault, ruleOf, takesFile } from "../engine/rules.ts";
import { listed, quote } from "../engine/text.ts";
import { isFolder } from "../io/paths.ts";
import { type BatchRequest, requestFor } from "../options/batch.ts";
import type { Plugins } from "../plugins/load.ts";
import type { GameRequest } from "./resolve.ts";

/** Reads a stored experiment. It may be anybody's, so its plug-ins must have been given. */
export async function readExperiment(path: string, { stamps }: Plugins): Promise<Experiment> {
  const { experiment } = await parseRecord(isFolder(path) ? findRecord(path) : path);
  const defined = stamps.flatMap(({ defines }) => defines);
  const lacking = experiment.plugins.find(({ defines }) =>
    !defines.some((name) => defined.includes(name))
  );
  if (lacking !== undefined) {
    throw new InputError((names) =>
      `${quote(path)} was played with the plug-in that defines ${listed(lacking.defines)}. ` +
      `Give it ${names.either("in plugins", "as --plugin FILE")}.`
    );
  }
  return experiment;
}

/** How the plug-ins differ from those of an earlier experiment, or now play it otherwise. */
export async function changesSince(
  earlier: Experiment,
  how: PlayOptions,
): Promise<string | undefined> {
  const difference = pluginDifference(earlier.plugins, how.plugins.stamps);
  if (difference !== undefined || earlier.probesSha256 === undefined) return difference;
  return probeDifference(earlier, await playProbes(earlier, how));
}

/** A request, over an earlier experiment. Setting or varying a rule undoes either. */
export function overEarlier(
  request: GameRequest & BatchRequest,
  { experiment, path, game }: { experiment: Experiment; path: string; game: Game },
): GameRequest & BatchRequest {
  if (game.name !== experiment.game) {
    throw new InputError(`${quote(path)} is a batch of ${experiment.game}, not of ${game.name}.`);
  }
  const { rules = {}, vary = {}, locks } = request;
  const given = Object.keys(definedIn({ locks, ...rules, ...vary }));
  const replaces = (key: string, other: string): boolean => {
    const spec = game.rules[key];
    return spec !== undefined && takesFile(spec) && (spec.replaces ?? []).includes(other);
  };
  const isKept = (key: string): boolean =>
    !given.some((other) => other === key || replaces(key, other) || replaces(other, key));

  const earlier = requestFor(experiment);
  const changedDefaults = Object.entries(experiment.defaults).filter(([key, value]) =>
    key in game.rules && !isDefault(value, ruleOf(game, key))
  );
  const kept = [...changedDefaults, ...Object.entries(earlier.rules)].filter(([key]) =>
    isKept(key)
  );
  // A rule that is varied anew keeps its place among the others.
  const axes = experiment.vary.map(({ rule, values }) => [rule, isKept(rule) ? values : undefined]);
  const varied = definedIn({ ...Object.fromEntries(axes), ...definedIn(vary) });
  const hasBaseline = experiment.baseline !== undefined && experiment.baseline.rule in varied;
  return {
    ...earlier,
    baseline: hasBaseline ? earlier.baseline : undefined,
    ...definedIn(request),
    rules: { ...Object.fromEntries(kept), ...definedIn(rules) },
    vary: varied,
  };
}

/** An object less its keys whose values are `undefined`. */
function definedIn<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}
