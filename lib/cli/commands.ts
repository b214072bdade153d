import type { Command } from "./command.ts";

/** A command's line in the overview, and its module, which is loaded only when it is used. */
export interface Entry {
  readonly summary: string;
  load(): Promise<{ command: Command }>;
}

/** Every command, in the order of `--help`. */
export const COMMANDS: Readonly<Record<string, Entry>> = {
  run: { summary: "play one seed (the default command)", load: () => import("./run/command.ts") },
  batch: {
    summary: "play many seeds, sweep rules and compare them",
    load: () => import("./batch/command.ts"),
  },
  merge: { summary: "join the shards of a batch", load: () => import("./merge.ts") },
  check: { summary: "replay event logs and audit classic logs", load: () => import("./check.ts") },
  report: {
    summary: "make a replay or charts, as one HTML file",
    load: () => import("./report.ts"),
  },
  play: { summary: "play collect at the keyboard", load: () => import("./play/command.ts") },
};
