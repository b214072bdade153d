import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import { listed } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { canStartWorkers, requireWorkers } from "../io/permissions.ts";
import type { Arguments } from "./arguments.ts";
import { readRules, ruleFlags } from "./rule_flags.ts";
import { formatOf, startOf } from "./shared_flags.ts";

/** What `run` was asked to do, checked. */
export interface RunPlan {
  readonly matches: readonly Match[];
  readonly format: "text" | "csv";
  readonly rows: "events" | "ticks";
  readonly threads: "lockstep" | "none";
  readonly startMs: number;
  readonly out?: string;
}

/** Reads the flags of `run`, and refuses those that do not go together. */
export async function planRun(args: Arguments, catalog: Catalog): Promise<RunPlan> {
  args.limitWords(1);
  const [name] = args.words, out = args.text("out");
  if (name === undefined) refuseRulesWithoutGame(args, catalog.games);
  const games = name === undefined ? catalog.builtIn : [catalog.game(name)];

  const rows = args.choice("rows", ["events", "ticks"]) ?? "events";
  const isTicksOnly = rows === "ticks" && out === undefined;
  if (rows === "ticks" && name === undefined && (isTicksOnly || formatOf(args) === "csv")) {
    throw new InputError("--rows ticks needs a GAME or --out, as each game has its own measures.");
  }
  const format = formatOf(args);
  const startMs = args.text("start")?.toLowerCase() === "now" ? Date.now() : startOf(args);

  const asked = args.choice("threads", ["lockstep", "none"]);
  if (asked !== undefined && asked !== "none") requireWorkers(`--threads ${asked}`);
  const threads = asked ?? (canStartWorkers() ? "lockstep" : "none");

  const matches: Match[] = [];
  for (const game of games) {
    const typed = await readRules(game, args);
    matches.push(new Match(game, typed.resolve()));
  }
  return { matches, format, rows, threads, startMs, out };
}

function refuseRulesWithoutGame(args: Arguments, games: readonly Game[]): void {
  const flag = games.flatMap((game) => Object.keys(ruleFlags(game))).find((name) => args.has(name));
  if (flag === undefined) return;
  const owners = games.filter((game) => flag in ruleFlags(game)).map(({ name }) => name);
  throw new InputError(
    `--${flag} is a rule of ${listed(owners)}. Name the game: run ${owners[0]} --${flag} ...`,
  );
}
