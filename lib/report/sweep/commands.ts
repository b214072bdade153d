import type { Experiment } from "../../experiments/experiment.ts";
import { Sweep } from "../../experiments/sweep.ts";
import { flagOf } from "../../engine/names.ts";
import { listed } from "../../engine/text.ts";
import { batchCall, requestFor, storedCommandParts } from "../../options/batch.ts";
import { runCall } from "../../options/command_line.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { commandLine } from "../../page/words.ts";
import { arithmeticNotes } from "../arithmetic_note.ts";

/** The command that repeats an experiment. */
export function repeatCommand(experiment: Experiment): Markup {
  const call = batchCall({ ...requestFor(experiment), out: "again" });
  return commandLine(storedCommandParts(call, experiment));
}

/** The command that plays one of an experiment's runs. */
export function playCommand(
  experiment: Experiment,
  { combination, seed }: { combination: number; seed: number },
): Markup {
  const rules = { ...experiment.rules, ...new Sweep(experiment).at(combination) };
  return commandLine(storedCommandParts(runCall(rules, { seed }), experiment));
}

/** What each `FILE` in those commands stands for. */
export function fileNotes(
  { rules, plugins, arithmetic }: Pick<Experiment, "rules" | "plugins" | "arithmetic">,
): Markup[] {
  return [
    ...Object.keys(rules).filter((key) => typeof rules[key] === "object").map((key) =>
      `For --${flagOf(key)}, FILE stands for your input file. Its name is not recorded, but ` +
      "its content is in batch.json, which batch --from can repeat."
    ),
    ...plugins.map(({ defines, sha256, modulesSha256 = sha256 }) =>
      `For --plugin, FILE stands for your module that defines the ${listed(defines)}. Only its ` +
      `fingerprint is recorded: ${modulesSha256.slice(0, 12)}….`
    ),
    ...arithmeticNotes({ plugins, arithmetic }),
  ].map((note) => markup`<p class="note">${note}</p>`);
}
