// Stores batches of games that a test defines, and compares them, all in the test's own process.
import { FolderWriter } from "../../lib/batch/folder/writer.ts";
import { playExperiment } from "../../lib/batch/play_experiment.ts";
import { design, type Outline } from "../../lib/experiments/design.ts";
import { loadGame } from "../../lib/requests/prepare.ts";
import { compare, defineGame } from "../../mod.ts";
import { inTempFolder } from "../support/cli.ts";

/** A game, by name or by definition, and what is played of it. */
export type Batch = Outline & { game };

/** Writes a batch's folder. The library would refuse a defined game, whose code it cannot record. */
export async function store({ game: ref, ...outline }: Batch, out: string): Promise<void> {
  const { game, plugins } = await loadGame(ref);
  const experiment = design(game, outline);
  using writer = await FolderWriter.open(out, { experiment, existing: "refuse" });
  await writer!.fill((wanted) => playExperiment(experiment, { plugins, workers: 0, ...wanted }));
}

/** Stores two batches and compares them. */
export function comparisonOf([a, b]: readonly Batch[], options = {}) {
  return inTempFolder(async (folder) => {
    await store(a, `${folder}/a`);
    await store(b, `${folder}/b`);
    return await compare(`${folder}/a`, `${folder}/b`, options);
  });
}

/** A game whose measures are a formula of the seed and the rules. */
export function formula(measures, measure, { rules = {} } = {}) {
  return defineGame({
    name: "formula",
    rules,
    measures,
    setup: ({ seed }) => ({ seed }),
    apply() {},
    isOver: () => true,
    measure: ({ seed }, rules) => measure(seed, { ...rules }),
  });
}
