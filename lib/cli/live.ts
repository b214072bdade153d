import { InputError } from "../engine/errors.ts";
import { listed } from "../engine/text.ts";
import { liveGame, livePage } from "../live/make/live_page.ts";
import { flagsOf, type Options, textOption } from "../options/option.ts";
import { FORCE, LOCKS, SEED } from "../options/shared.ts";
import type { Plugins } from "../plugins/load.ts";
import { checkPageFile, writePage } from "../requests/write_page.ts";
import type { Arguments } from "./arguments.ts";
import { type Command, namedGames } from "./command.ts";
import { readRules } from "./rule_flags.ts";
import { notice, output } from "./terminal.ts";

const OPTIONS: Options<{ out?: string; force?: boolean; seed?: number; locks?: string }> = {
  out: textOption({ value: "FILE.html", help: "the page to write, or - for standard output" }),
  force: FORCE,
  seed: { ...SEED, help: "the seed that the page starts with (default 0)" },
  locks: { ...LOCKS, help: `open the page on the game's threads, and choose ${LOCKS.help}` },
};

/** Makes a page that plays a game. */
export const command: Command = {
  usage: "live GAME [RULES] --out FILE.html [FLAGS]",
  description: "Makes an interactive web page that plays a game in the browser, with a control " +
    "for each rule.",
  details: [
    "On the page, a reader can watch a run, play many seeds, take a seat in a game with " +
    "turns, or schedule threads by hand. The RULES that you give are the starting values " +
    "of the controls.",
    "The page is one HTML file. It works from disk or from any static host, and makes no " +
    "network requests. Unlike a report, it contains the code of your plug-ins, which " +
    "anyone who has the page can read.",
  ],
  manual: ["live.md"],
  flags: flagsOf(OPTIONS as Options),
  examples: [
    "live haunt --hunters 6 --out haunt.html",
    "live schelling --plugin schelling.ts --out schelling.html",
    "live connect4 --plugin connect4.ts --bots human+mcts --out c4.html",
    "live continents --locks unordered --out deadlock.html",
  ],
  games: (catalog, words) => namedGames(catalog, words).map(liveGame),
  run,
};

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  args.limitWords(1);
  const { catalog } = plugins;
  const [name] = args.words;
  if (name === undefined) {
    const names = listed(catalog.games.map((game) => game.name), "or");
    throw new InputError(`live needs a game: ${names}.`);
  }
  const { out, force, seed, locks } = args.options(OPTIONS);
  if (out === undefined) throw new InputError("live needs --out FILE.html, the page to write.");
  if (out !== "-") checkPageFile({ out, force });
  const typed = await readRules(liveGame(catalog.game(name)), args);
  const request = { rules: typed.given, paths: typed.paths, seed, locks, plugins };
  const page = await livePage(name, request).catch((error) => Promise.reject(typed.place(error)));
  if (out === "-") output(page);
  else {
    writePage(page, { out, force });
    notice(`Wrote ${out}`);
  }
  const held = [
    ...args.has("plugin") ? [`the code of ${listed(args.all("plugin"))} (imports included)`] : [],
    ...Object.values(typed.paths).map((path) => `the data of ${path}`),
  ];
  if (held.length > 0) {
    notice(`The page holds ${listed(held)}. Anyone who has the page can read it.`);
  }
  return 0;
}
