// The options of an exploration.
import { grouped } from "../engine/text.ts";
import { DEFAULT_STATES, MAX_STATES, MAX_TURNS } from "../threads/explore.ts";
import { type Options, switchOption, textOption, wholeOption } from "./option.ts";
import { FORCE, LOCKS, SEED } from "./shared.ts";

/** What can be asked of an exploration. */
export interface ExploreRequest {
  readonly locks?: string;
  readonly seed?: number;
  readonly turns?: number;
  readonly maxStates?: number;
  readonly starvation?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

/** The options of an exploration, in the order of its help. */
export const EXPLORE_OPTIONS: Options<ExploreRequest> = {
  locks: LOCKS,
  seed: { ...SEED, help: "random seed (default: 0 for a program; for a game, lockstep picks one)" },
  turns: wholeOption("maximum turns for each thread (default: no limit)", {
    min: 1,
    max: MAX_TURNS,
  }),
  maxStates: wholeOption(
    `maximum states that the search keeps in memory (default ${grouped(DEFAULT_STATES)})`,
    { min: 1, max: MAX_STATES },
  ),
  starvation: switchOption(
    "also look for starvation: a loop that keeps one thread waiting for ever",
  ),
  out: textOption({
    value: "DIR",
    help: "if a fault is found, save the log of that run as DIR/GAME.csv",
  }),
  force: FORCE,
};
