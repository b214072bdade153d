// A report loads no plug-in, so a folder records what the measures mean that are not built in.
import type { Game } from "../../engine/game.ts";
import { Catalog } from "../../games/catalog.ts";
import { gameFor } from "../../threads/game_for.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import type { BatchRecord } from "./record.ts";

/** What `batch.json` must record: the meanings that no built-in game gives, if there are any. */
export async function meaningsToRecord(
  game: Game,
  experiment: Experiment,
): Promise<BatchRecord["meanings"]> {
  const played = await gameFor(game, experiment.rules);
  const entries = Object.keys(experiment.measures).flatMap((name) => {
    const meaning = played.describeMeasure?.(name);
    return meaning && meaning !== builtInMeaning(name, experiment) ? [[name, meaning]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** What a measure means, if it is one of a built-in game's own. */
export function builtInMeaning(measure: string, { game }: Experiment): string | undefined {
  return new Catalog().games.find(({ name }) => name === game)?.describeMeasure?.(measure);
}
