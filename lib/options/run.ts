// The options of one run: the command `run`, and the library's `play`.
import {
  choiceOption,
  type Flags,
  flagsOf,
  type Options,
  switchOption,
  textOption,
} from "./option.ts";
import { FORCE, LOCKS, SEED } from "./shared.ts";

/** What can be asked of a run. */
export interface RunRequest {
  readonly seed?: number;
  readonly rows?: "events" | "ticks";
  readonly out?: string;
  readonly force?: boolean;
  readonly classic?: boolean;
  readonly start?: string;
  readonly threads?: "lockstep" | "none" | "seeded" | "free";
  readonly locks?: string;
  readonly schedule?: string;
}

/** The options of a run, in the order of its help and of its printed commands. */
export const RUN_OPTIONS: Options<RunRequest> = {
  seed: SEED,
  rows: choiceOption(
    { value: "events|ticks", help: "output the event log (default), or the measures at each tick" },
    ["events", "ticks"],
  ),
  out: textOption({
    value: "DIR",
    help: "save the event log as DIR/GAME.csv; --rows ticks adds DIR/GAME_ticks.csv",
  }),
  force: FORCE,
  classic: switchOption(
    "haunt only: also save a classic log for each actor, DIR/log_<id>.csv; needs --out",
  ),
  start: textOption({
    value: "TIME|now",
    help: "first timestamp of the log (default 2000-01-01T00:00:00Z)",
  }),
  threads: choiceOption({
    value: "KIND",
    help: "how the run uses threads:\n" +
      "lockstep: a worker thread for each actor (default)\n" +
      "none: the main thread only, with the same result (default for a plug-in's game)\n" +
      "seeded: shared memory, scheduled by the seed\n" +
      "free: shared memory, scheduled by the system",
  }, ["lockstep", "none", "seeded", "free"]),
  locks: LOCKS,
  schedule: textOption({
    value: "S",
    help: "with --threads seeded, start with the schedule that explore printed",
  }),
};

/** The flags of `run`. A program gives a rule's content, and so has no use for `--ask`. */
export const RUN_FLAGS: Flags = {
  ...flagsOf(RUN_OPTIONS as Options),
  ask: { help: "haunt only: enter the team at a prompt, instead of with --team or --hunters" },
};
