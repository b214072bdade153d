import type { Command } from "./command.ts";

/** A command's line in the overview, and its module, which is loaded only when it is used. */
export interface ListedCommand {
  readonly summary: string;
  load(): Promise<{ command: Command }>;
}

/** Every command, in the order of `--help`. */
export const COMMANDS: Readonly<Record<string, ListedCommand>> = {
  run: { summary: "play one seed (the default command)", load: () => import("./run/command.ts") },
  batch: {
    summary: "play many seeds, sweep rules and compare them",
    load: () => import("./batch/command.ts"),
  },
  tune: {
    summary: "search for the rules that meet a target",
    load: () => import("./questions/tune.ts"),
  },
  effects: {
    summary: "rank rules by how much they matter to a measure",
    load: () => import("./questions/effects.ts"),
  },
  find: {
    summary: "look for runs that meet some conditions",
    load: () => import("./questions/find.ts"),
  },
  tournament: {
    summary: "play bots against each other, from every seat",
    load: () => import("./questions/tournament.ts"),
  },
  merge: { summary: "join shards, or batches of adjacent seeds", load: () => import("./merge.ts") },
  check: { summary: "replay event logs and audit classic logs", load: () => import("./check.ts") },
  report: {
    summary: "make a replay or charts, as one HTML file",
    load: () => import("./report.ts"),
  },
  explore: {
    summary: "search a game's threads for a race or a deadlock",
    load: () => import("./explore/command.ts"),
  },
  play: { summary: "play collect at the keyboard", load: () => import("./play/command.ts") },
};
