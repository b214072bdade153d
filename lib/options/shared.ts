// The options that several requests have.
import { MAX_SEED } from "../engine/stream.ts";
import {
  type Flag,
  nameOption,
  type Option,
  type Options,
  switchOption,
  wholeOption,
} from "./option.ts";

/** The range of a seed. */
export const SEED_RANGE = { min: 0, max: MAX_SEED };

/** The seed of one run. */
export const SEED: Option<number> = wholeOption(
  "random seed, from 0 to 2^53 - 1 (default: lockstep picks one and prints it)",
  SEED_RANGE,
);

/** How threads share memory. */
export const LOCKS: Option<string> = nameOption({
  value: "KIND",
  help: "how a built-in game protects shared memory:\n" +
    "ordered: locks taken in a safe order (default)\n" +
    "queues: messages to one thread (default in collect)\n" +
    "unordered: locks that can deadlock\n" +
    "none: no locks, so data races can occur",
});

/** Whether results may be replaced. */
export const FORCE: Option<boolean> = switchOption("overwrite existing results");

/** What every request for many seeds has. */
export interface SeedsRequest {
  readonly firstSeed?: number;
  readonly threads?: string;
  readonly locks?: string;
  readonly jobs?: number;
}

/** The options of every request for many seeds. */
export const SEEDS_OPTIONS: Options<SeedsRequest> = {
  firstSeed: wholeOption("the first seed (default 0)", SEED_RANGE),
  threads: nameOption({
    value: "seeded",
    help: "use threads that share memory, scheduled by the seed; adds the measures raced and " +
      "deadlocked",
  }),
  locks: LOCKS,
  jobs: wholeOption("number of worker threads (default: one per core); results are the same", {
    min: 1,
    max: 1_024,
  }),
};

/** The flags that every command has. */
export const COMMON_FLAGS: Readonly<Record<"set" | "plugin" | "help" | "version", Flag>> = {
  set: {
    value: "RULE=VALUE",
    help: "set a rule, even one with the same name as a flag; repeatable",
    isRepeatable: true,
  },
  plugin: {
    value: "FILE",
    help: "load your own games, programs, bots, strategies or measures; repeatable",
    isRepeatable: true,
  },
  help: { help: "show this help" },
  version: { help: "show the version" },
};
