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
  "0 to 2^53 - 1 (default: picked and reported)",
  SEED_RANGE,
);

/** How threads share memory. */
export const LOCKS: Option<string> = nameOption({
  value: "KIND",
  help: "how threads share memory: ordered or, in collect, queues (default); unordered, which " +
    "can deadlock; none, which races",
});

/** Whether results may be replaced. */
export const FORCE: Option<boolean> = switchOption("replace results that already exist");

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
    help: "play on threads that the seed schedules; adds the measures raced and deadlocked",
  }),
  locks: LOCKS,
  jobs: wholeOption("workers (default: one a core); never changes the results", {
    min: 1,
    max: 1_024,
  }),
};

/** The flags that every command has. */
export const COMMON_FLAGS: Readonly<Record<"set" | "plugin" | "help" | "version", Flag>> = {
  set: {
    value: "RULE=VALUE",
    help: "give a rule, even one that is named like a flag; may be repeated",
    isRepeatable: true,
  },
  plugin: {
    value: "FILE",
    help: "load a module of bots, strategies, measures or games; may be repeated",
    isRepeatable: true,
  },
  help: { help: "show this help" },
  version: { help: "show the version" },
};
