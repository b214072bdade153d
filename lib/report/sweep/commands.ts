import { batchWords, ruleWords } from "../../batch/command_words.ts";
import type { Experiment } from "../../batch/experiment.ts";
import { Sweep } from "../../batch/sweep.ts";
import { flagOf } from "../../engine/rules.ts";
import { listed } from "../../engine/text.ts";
import { type Markup, markup } from "../../page/markup.ts";
import { commandLine } from "../../page/widgets.ts";

/** The command that repeats an experiment. */
export function repeatCommand(experiment: Experiment): Markup {
  const words = batchWords(experiment);
  return commandLine([`lockstep batch ${experiment.game}`, ...words, "--out again"]);
}

/** The command that plays one of an experiment's runs. */
export function playCommand(
  experiment: Experiment,
  { combination, seed }: { combination: number; seed: number },
): Markup {
  const { game, rules, plugins } = experiment;
  const flags = ruleWords({ ...rules, ...new Sweep(experiment).at(combination) });
  const loads = plugins.map(() => "--plugin FILE");
  return commandLine([`lockstep run ${game}`, `--seed ${seed}`, ...flags, ...loads]);
}

/** What each `FILE` in those commands stands for. */
export function fileNotes({ rules, plugins }: Pick<Experiment, "rules" | "plugins">): Markup[] {
  return [
    ...Object.keys(rules).filter((key) => typeof rules[key] === "object").map((key) =>
      `For --${flagOf(key)}, FILE is the file that you gave. Its name is not recorded, but ` +
      "batch --from reads its content from batch.json."
    ),
    ...plugins.map(({ defines, sha256 }) =>
      `For --plugin, FILE is your module that defines the ${listed(defines)}. Only its ` +
      `fingerprint is recorded: ${sha256.slice(0, 12)}….`
    ),
  ].map((note) => markup`<p class="note">${note}</p>`);
}
