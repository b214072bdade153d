import { QUESTIONS } from "../questions/all.ts";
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
  ...Object.fromEntries(Object.keys(QUESTIONS).map((name) => [name, listedQuestion(name)])),
  compare: {
    summary: "set two stored batches side by side: did an edit matter?",
    load: () => import("./compare/command.ts"),
  },
  merge: { summary: "join shards, or batches of adjacent seeds", load: () => import("./merge.ts") },
  check: { summary: "replay event logs and audit classic logs", load: () => import("./check.ts") },
  report: {
    summary: "make a replay or charts, as one HTML file",
    load: () => import("./report.ts"),
  },
  live: {
    summary: "make a page that plays a game, with a control for each rule",
    load: () => import("./live.ts"),
  },
  explore: {
    summary: "search a game's threads for a race or a deadlock",
    load: () => import("./explore/command.ts"),
  },
  new: {
    summary: "start a model, or copy a game or an example to edit",
    load: () => import("./new/command.ts"),
  },
  play: {
    summary: "play collect, or a game with turns, in the terminal",
    load: () => import("./play/command.ts"),
  },
};

function listedQuestion(name: string): ListedCommand {
  const [summary] = QUESTIONS[name];
  return {
    summary,
    async load(): Promise<{ command: Command }> {
      const { questionCommand } = await import("./questions/command.ts");
      return { command: await questionCommand(name) };
    },
  };
}
