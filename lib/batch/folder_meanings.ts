// A report loads no plug-in, so a folder records what a plug-in says of its measures.
import type { Game } from "../engine/game.ts";
import { Catalog } from "../games/catalog.ts";
import type { Experiment } from "./experiment.ts";
import type { BatchRecord } from "./record.ts";

/** What `batch.json` must record: the meanings that no built-in game gives, if there are any. */
export function meaningsToRecord(game: Game, experiment: Experiment): BatchRecord["meanings"] {
  const entries = Object.keys(experiment.measures)
    .map((name) => [name, game.describeMeasure?.(name)] as const)
    .filter(([name, meaning]) => meaning && meaning !== builtInMeaning(name, experiment));
  return entries.length > 0 ? Object.fromEntries(entries) as Record<string, string> : undefined;
}

/** What each of a stored batch's measures means, as far as that is known. */
export function meaningsOf(
  { experiment, meanings = {} }: BatchRecord,
): Map<string, string | undefined> {
  return new Map(
    Object.keys(experiment.measures).map((name) => [
      name,
      Object.hasOwn(meanings, name) ? meanings[name] : builtInMeaning(name, experiment),
    ]),
  );
}

function builtInMeaning(measure: string, { game }: Experiment): string | undefined {
  return new Catalog().games.find(({ name }) => name === game)?.describeMeasure?.(measure);
}
