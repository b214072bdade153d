// Commands and flags that a later release might add, beside the plug-in that was written for 1.0.0.
import assert from "node:assert/strict";
import { type Command, namedGames } from "../../lib/cli/command.ts";
import { COMMANDS } from "../../lib/cli/commands.ts";
import { commandHelp } from "../../lib/cli/help.ts";
import { main } from "../../lib/cli/main.ts";
import { readRules } from "../../lib/cli/rule_flags.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { assertRefused, cli, ROOT } from "../support/cli.ts";

const PLUGIN = `${ROOT}tests/fixtures/release/plugin.ts`;

let seen: unknown;
const command: Command = {
  usage: "later GAME",
  description: "Does what a later release does.",
  flags: { turns: { value: "N", help: "a flag" }, each: { help: "a switch" } },
  examples: [],
  games: namedGames,
  async run(args, { catalog }) {
    const { given } = await readRules(catalog.game(args.words[0]), args);
    seen = { words: args.words, rules: given, turns: args.text("turns"), each: args.has("each") };
    return 0;
  },
};

/** What the later command is given for a line. */
async function argumentsFor(line: string) {
  const before = { ...COMMANDS }, entry = { summary: "", load: () => Promise.resolve({ command }) };
  Object.assign(COMMANDS, { later: entry, loom: entry });
  try {
    assert.equal(await main([...line.split(" "), "--plugin", PLUGIN]), 0);
    return seen;
  } finally {
    for (const name in COMMANDS) if (!(name in before)) Reflect.deleteProperty(COMMANDS, name);
  }
}

Deno.test("a game's rule wins over a later flag, even one that takes no value", async () => {
  assert.deepEqual(await argumentsFor("later --each yes relay --turns 5"), {
    words: ["relay"],
    rules: { turns: 5, each: true },
    turns: undefined,
    each: false,
  });
});

Deno.test("lockstep: reaches a flag, whether or not a rule has its name", async () => {
  const flags = { turns: "7", each: true };
  assert.deepEqual(
    await argumentsFor("later --lockstep:each relay --lockstep:turns 7 --turns 5"),
    { words: ["relay"], rules: { turns: 5 }, ...flags },
  );
  for (
    const line of ["later --each haunt --turns 7", "later --lockstep:each haunt --lockstep:turns=7"]
  ) {
    assert.deepEqual(await argumentsFor(line), { words: ["haunt"], rules: {}, ...flags });
  }
});

Deno.test("lockstep: reaches a command that is named like a game", async () => {
  assert.deepEqual(await argumentsFor("lockstep:loom loom --threads 3"), {
    words: ["loom"],
    rules: { threads: 3 },
    turns: undefined,
    each: false,
  });
});

Deno.test("the help names a flag as it has to be written", async () => {
  const games = [(await loadPlugins([PLUGIN])).catalog.game("relay")];
  const help = commandHelp(command, { games, paint: (_style, text) => text }).join("\n");
  assert.match(help, /--lockstep:turns N +a flag[^]*--turns N +an amount/);
});

Deno.test("a rule that 1.0.0 refused under a command is still refused there", async () => {
  const result = await cli(["batch", "find", "--plugin", PLUGIN]);
  assertRefused(result, /The game find names a rule --runs, a flag already in use/);
});
