// Reads a command line in the test's own process.
import { Arguments } from "../../lib/cli/arguments.ts";
import { allFlags, type Command } from "../../lib/cli/command.ts";
import { tokenize } from "../../lib/cli/tokens.ts";
import { ExplainedError } from "../../lib/engine/errors.ts";
import { AS_FLAGS } from "../../lib/engine/names.ts";
import { CATALOG } from "./games.ts";

/** What a command gets for a line, which may set the rules of any game in the catalog. */
export function argumentsOf(command: Command, line: string, catalog = CATALOG): Arguments {
  const switches = Object.keys(command.flags).filter((name) => !command.flags[name].value);
  const tokens = tokenize(line.split(" ").filter(Boolean), switches);
  return new Arguments(tokens, { flags: allFlags(command, catalog.games), games: catalog.games });
}

/** Does some work, whose error then names flags, as the command line would show it. */
export async function asTyped<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ExplainedError) error.message = error.explain(AS_FLAGS);
    throw error;
  }
}
