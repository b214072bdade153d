import { describeArithmetic, isSameArithmetic } from "../../engine/arithmetic.ts";
import { IN_CODE, type Names, type Words } from "../../engine/names.ts";
import { listed } from "../../engine/text.ts";
import { batchCall, requestFor } from "../../options/batch.ts";
import { axesOf } from "../../options/sweeps.ts";
import { isSameCode } from "../../plugins/fingerprint.ts";
import type { PluginStamp } from "../../experiments/plugin_stamp.ts";
import type { Experiment } from "../../experiments/experiment.ts";

/**
 * How a stored experiment differs from the expected one, if it does, as a clause in which "it" is
 * the stored one: `it has --runs 100, not --runs 200`.
 */
export function differenceOf(stored: Experiment, expected: Experiment): Words | undefined {
  if (stored.game !== expected.game) return `it is a batch of ${stored.game}, not ${expected.game}`;
  const plugin = pluginDifference(stored.plugins, expected.plugins);
  if (plugin !== undefined) return plugin;
  if (!isSameArithmetic(stored.arithmetic, expected.arithmetic)) {
    return (names) =>
      `it was played with ${describeArithmetic(stored.arithmetic)}, not with ` +
      `${describeArithmetic(expected.arithmetic)}. To play more runs with the arithmetic of a ` +
      `folder, give that folder as ${names.of("from")}`;
  }
  const model = { plugins: [], arithmetic: undefined, probesSha256: undefined };
  if (isSame({ ...stored, ...model }, { ...expected, ...model })) {
    return probeDifference(stored, expected.probesSha256);
  }

  return (names) => {
    const has = settingsOf(stored, names);
    const wanted = settingsOf(expected, names);
    const extra = has.filter((setting) => !wanted.includes(setting)).join(" ");
    const missing = wanted.filter((setting) => !has.includes(setting)).join(" ");
    if (extra && missing) return `it has ${extra}, not ${missing}`;
    if (extra || missing) return extra ? `it has ${extra}` : `it lacks ${missing}`;
    if (!isSame(stored.vary, expected.vary)) return "it varies its rules in another order";
    const file = Object.keys(stored.rules)
      .find((key) => !isSame(stored.rules[key], expected.rules[key]));
    return file ? `it has a different ${names.of(file)} file` : "it has other defaults or measures";
  };
}

/** Each rule and option that asks for an experiment, as it is written. */
function settingsOf(experiment: Experiment, names: Names): string[] {
  const { rules, vary, ...others } = requestFor(experiment);
  const axes = axesOf(vary).map(({ rule, values }) => ({ vary: { [rule]: values } }));
  const options = Object.entries(others).filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ [key]: value }));
  return [
    ...Object.entries(rules).map(([key, value]) => names.rules({ [key]: value })),
    ...[...axes, ...options].map((option) => {
      const [[flag, word]] = batchCall({ ...option, rules: {} }).flags;
      return names.either(IN_CODE.rules(option), `--${flag} ${word}`);
    }),
  ];
}

/** How the plug-ins of a stored experiment differ from these, in the same manner. */
export function pluginDifference(
  stored: readonly PluginStamp[],
  expected: readonly PluginStamp[],
): string | undefined {
  const unmatched = (own: typeof stored, other: typeof stored): PluginStamp | undefined =>
    own.find((stamp) => !other.some((match) => isSameCode(stamp, match)));
  const extra = unmatched(stored, expected);
  const missing = unmatched(expected, stored);
  const defines = (extra ?? missing)?.defines;
  if (defines === undefined) return undefined;
  const plugin = `the plug-in that defines ${listed(defines)}`;
  if (extra === undefined) return `it was played without ${plugin}`;
  const isChanged = expected.some((stamp) => stamp.defines.some((name) => defines.includes(name)));
  return `it was played with ${isChanged ? "another version of " : ""}${plugin}`;
}

/** How the probe runs of a stored experiment differ from these, if both were played. */
export function probeDifference(stored: Experiment, expected?: string): string | undefined {
  const { probesSha256, plugins } = stored;
  if (probesSha256 === undefined || expected === undefined || probesSha256 === expected) return;
  const defines = listed(plugins.flatMap(({ defines }) => defines));
  return `it got other results from the same seeds, so something that the ${defines} may read, ` +
    "such as a data file, was not the same";
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
