// What two records say about the code that played their runs. No plug-in is loaded.
import { isSameArithmetic } from "../../engine/arithmetic.ts";
import type { CodeDifference } from "../../experiments/compare/result.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import type { PluginStamp } from "../../experiments/plugin_stamp.ts";
import { isSameCode } from "../../plugins/fingerprint.ts";
import type { BatchRecord } from "../folder/record.ts";

/** The differences in the game, the plug-ins and lockstep itself. */
export function codeDifferences(a: BatchRecord, b: BatchRecord): CodeDifference[] {
  const plugins = pluginDifferences(a.experiment.plugins, b.experiment.plugins);
  const arithmetic = arithmeticDifferences(a.experiment, b.experiment);
  const version = unlessSame({ kind: "version", a: versionOf(a), b: versionOf(b) });
  const isInputChanged = plugins.length + arithmetic.length + version.length === 0 &&
    haveOtherProbes(a.experiment, b.experiment);
  return [
    ...unlessSame({ kind: "game", a: a.experiment.game, b: b.experiment.game }),
    ...plugins,
    ...arithmetic,
    ...isInputChanged ? [{ kind: "inputs" as const }] : [],
    ...version,
  ];
}

function unlessSame(difference: CodeDifference): CodeDifference[] {
  return difference.a === difference.b ? [] : [difference];
}

/** No path is recorded, so two modules are versions of one plug-in if they define the same thing. */
function pluginDifferences(a: readonly PluginStamp[], b: readonly PluginStamp[]): CodeDifference[] {
  const onlyA = a.filter((stamp) => !b.some((other) => isSameCode(stamp, other)));
  const onlyB = b.filter((stamp) => !a.some((other) => isSameCode(stamp, other)));
  const editOf = ({ defines }: PluginStamp): PluginStamp | undefined =>
    onlyB.find((other) => other.defines.some((name) => defines.includes(name)));
  const edits = onlyA.map(editOf);
  return [
    ...onlyA.map((stamp, i) => ({ defines: stamp.defines, a: hashOf(stamp), b: hashOf(edits[i]) })),
    ...onlyB.filter((stamp) => !edits.includes(stamp))
      .map((stamp) => ({ defines: stamp.defines, b: hashOf(stamp) })),
  ].map((difference) => ({ kind: "plugin", ...difference }));
}

/** Only plug-ins have an arithmetic to differ in. */
function arithmeticDifferences(a: Experiment, b: Experiment): CodeDifference[] {
  const havePlugins = a.plugins.length > 0 && b.plugins.length > 0;
  if (!havePlugins || isSameArithmetic(a.arithmetic, b.arithmetic)) return [];
  const nameOf = ({ arithmetic }: Experiment): string =>
    arithmetic ?? "the JavaScript engine's own";
  return [{ kind: "arithmetic", a: nameOf(a), b: nameOf(b) }];
}

function hashOf(stamp: PluginStamp | undefined): string | undefined {
  return stamp?.modulesSha256 ?? stamp?.sha256;
}

/** Probe runs depend on the rules too, so they say something only where those are the same. */
function haveOtherProbes(a: Experiment, b: Experiment): boolean {
  if (a.probesSha256 === undefined || b.probesSha256 === undefined) return false;
  const setupOf = ({ game, rules, defaults, vary, measures }: Experiment): string =>
    JSON.stringify([game, rules, defaults, vary, measures]);
  return a.probesSha256 !== b.probesSha256 && setupOf(a) === setupOf(b);
}

/** Versions 1.0 and 1.1 did not name themselves, but only 1.1 wrote checksums. */
function versionOf({ version, crc32 }: BatchRecord): string {
  return version ?? (crc32 === undefined ? "1.0" : "1.1");
}
