import { QUESTIONS } from "../questions/all.ts";
import type { Command } from "./command.ts";

/** A command's line in the overview, and its module, which is loaded only when it is used. */
export interface ListedCommand {
  readonly summary: string;
  load(): Promise<{ command: Command }>;
}

/** Every command, in the order of `--help`. */
export const COMMANDS: Readonly<Record<string, ListedCommand>> = {
  run: {
    summary: "play one run of a game (the default command)",
    load: () => import("./run/command.ts"),
  },
  batch: {
    summary: "play many seeds, sweep rules and summarize the results",
    load: () => import("./batch/command.ts"),
  },
  ...Object.fromEntries(Object.keys(QUESTIONS).map((name) => [name, listedQuestion(name)])),
  compare: {
    summary: "compare two saved batches",
    load: () => import("./compare/command.ts"),
  },
  merge: { summary: "join several saved batches into one", load: () => import("./merge.ts") },
  check: {
    summary: "check logs against the rules, or grade a class",
    load: () => import("./check.ts"),
  },
  report: {
    summary: "turn saved results into a replay or charts, as a web page",
    load: () => import("./report.ts"),
  },
  live: {
    summary: "make an interactive web page that plays a game",
    load: () => import("./live.ts"),
  },
  explore: {
    summary: "search threads for a data race or a deadlock",
    load: () => import("./explore/command.ts"),
  },
  new: {
    summary: "create a model, or copy a game or an example to edit",
    load: () => import("./new/command.ts"),
  },
  play: {
    summary: "play collect, or a game with turns, yourself in the terminal",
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
