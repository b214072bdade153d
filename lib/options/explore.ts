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
  seed: SEED,
  turns: wholeOption("the most turns that each thread takes (default: no limit)", {
    min: 1,
    max: MAX_TURNS,
  }),
  maxStates: wholeOption(
    `the most states that a search may hold (default ${grouped(DEFAULT_STATES)})`,
    { min: 1, max: MAX_STATES },
  ),
  starvation: switchOption("also look for a loop in which a waiting thread never gets on"),
  out: textOption({ value: "DIR", help: "write the log of a run with the fault to DIR/GAME.csv" }),
  force: FORCE,
};
