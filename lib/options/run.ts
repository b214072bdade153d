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
    { value: "events|ticks", help: "the event log (default), or the measures at each tick" },
    ["events", "ticks"],
  ),
  out: textOption({
    value: "DIR",
    help: "write DIR/GAME.csv, and with --rows ticks DIR/GAME_ticks.csv",
  }),
  force: FORCE,
  classic: switchOption("haunt: also write DIR/log_<id>.csv, as the C programs do; needs --out"),
  start: textOption({
    value: "TIME|now",
    help: "the log's first timestamp (default 2000-01-01T00:00:00Z)",
  }),
  threads: choiceOption({
    value: "KIND",
    help: "lockstep: a worker for each actor (default); none: all on the main thread (default " +
      "for a plug-in's game); free: threads share memory, as the system schedules them; " +
      "seeded: as the seed does",
  }, ["lockstep", "none", "seeded", "free"]),
  locks: LOCKS,
  schedule: textOption({
    value: "S",
    help: "with --threads seeded: the first steps, as explore gives them",
  }),
};

/** The flags of `run`. A program gives a rule's content, and so has no use for `--ask`. */
export const RUN_FLAGS: Flags = {
  ...flagsOf(RUN_OPTIONS as Options),
  ask: { help: "haunt: type in the team, in place of --team or --hunters" },
};
