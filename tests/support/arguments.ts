// Reads a command line in the test's own process.
import { Arguments, tokenize } from "../../lib/cli/arguments.ts";
import type { Command } from "../../lib/cli/command.ts";
import { ruleFlags } from "../../lib/cli/rule_flags.ts";
import { CATALOG } from "./games.ts";

/** What a command gets for a line, which may set the rules of any game in the catalog. */
export function argumentsOf(command: Command, line: string, catalog = CATALOG): Arguments {
  const flags = Object.assign({}, command.flags, ...catalog.games.map(ruleFlags));
  const switches = Object.keys(command.flags).filter((name) => !command.flags[name].value);
  return new Arguments(tokenize(line.split(" ").filter(Boolean), switches), flags);
}
