import { InputError } from "../../engine/errors.ts";
import type { Conditions, Game } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import type { FileRule } from "../../engine/rule_spec.ts";
import { flagOf } from "../../engine/rules.ts";
import type { Catalog } from "../../games/catalog.ts";
import { requireWorkers } from "../../io/permissions.ts";
import { LOCK_KINDS } from "../../threads/free/lock_kind.ts";
import type { Arguments } from "../arguments.ts";
import { readRules, refuseRuleFlag, ruleFlags } from "../rule_flags.ts";
import { formatOf, SEED_RANGE, startOf } from "../standard_flags.ts";

/** What `run` was asked to do, checked. */
export interface RunPlan {
  readonly matches: readonly Match[];
  readonly format: "text" | "csv";
  readonly rows: "events" | "ticks";
  /** Without one, the driver picks. */
  readonly threads?: "lockstep" | "none" | "free";
  readonly startMs: number;
  readonly out?: string;
  readonly isClassic: boolean;
  readonly isForced: boolean;
}

/** Whether a game is the one that has classic logs, free threads and a team to ask for. */
export function isHaunt({ name }: Game): boolean {
  return name === "haunt";
}

/** Reads the flags of `run`, and refuses those that do not go together. */
export async function planRun(args: Arguments, catalog: Catalog): Promise<RunPlan> {
  args.limitWords(1);
  args.whole("seed", SEED_RANGE);
  const [name] = args.words, out = args.text("out");
  if (name === undefined) refuseRulesWithoutGame(args, catalog.games);
  const games = name === undefined ? catalog.defaults : [catalog.game(name)];

  const rows = args.choice("rows", ["events", "ticks"]) ?? "events";
  const format = formatOf(args);
  if (rows === "ticks" && name === undefined && (out === undefined || format === "csv")) {
    throw new InputError("--rows ticks needs a GAME or --out, as each game has its own measures.");
  }
  const startMs = args.text("start")?.toLowerCase() === "now" ? Date.now() : startOf(args);

  const isClassic = args.has("classic");
  if (isClassic && !games.some(isHaunt)) throw onlyForHaunt("--classic");
  if (isClassic && out === undefined) {
    throw new InputError("--classic writes a file for each hunter, so it needs --out DIR.");
  }
  if (args.has("ask")) checkAsk(args, games);
  const { threads, conditions } = planThreads(args, games);

  const matches: Match[] = [];
  for (const game of games) {
    matches.push(new Match(game, (await readRules(game, args)).resolve(), conditions));
  }
  return { matches, format, rows, threads, startMs, out, isClassic, isForced: args.has("force") };
}

function planThreads(
  args: Arguments,
  games: readonly Game[],
): { threads: RunPlan["threads"]; conditions?: Conditions } {
  const asked = args.choice("threads", ["lockstep", "none", "free"]);
  const locks = args.choice("locks", LOCK_KINDS);
  if (asked === "free") checkFree(args, games);
  else if (locks !== undefined) {
    throw new InputError("--locks needs --threads free: in lockstep there is nothing to lock.");
  }
  if (asked !== "free") return { threads: asked };
  requireWorkers("--threads free");
  return { threads: "free", conditions: { threads: "free", locks: locks ?? "ordered" } };
}

function checkFree(args: Arguments, games: readonly Game[]): void {
  if (!games.every(isHaunt)) throw onlyForHaunt("--threads free");
  if ((args.text("strategy")?.trim().toLowerCase() ?? "random") === "random") return;
  throw new InputError(
    "--threads free plays only the random strategy: any other may look at rooms and teammates " +
      "that its turn has not locked.",
  );
}

function checkAsk(args: Arguments, games: readonly Game[]): void {
  const [{ askedRule, rules }] = games;
  if (games.length > 1 || askedRule === undefined) throw onlyForHaunt("--ask");
  const { key } = askedRule, { replaces } = rules[key] as FileRule;
  const replaced = [key, ...replaces].map(flagOf).find((flag) => args.has(flag));
  if (replaced !== undefined) {
    throw new InputError(`--ask replaces --${replaced}: give only one of them.`);
  }
  const piped = Object.keys(rules).map(flagOf).find((flag) => args.text(flag) === "-");
  if (piped !== undefined) {
    throw new InputError(`--ask reads standard input, so --${piped} cannot come from there too.`);
  }
}

function onlyForHaunt(flag: string): InputError {
  return new InputError(`${flag} is for the haunt only: run haunt ${flag} ...`);
}

function refuseRulesWithoutGame(args: Arguments, games: readonly Game[]): void {
  const flag = games.flatMap((game) => Object.keys(ruleFlags(game))).find((name) => args.has(name));
  if (flag === undefined) return;
  refuseRuleFlag(flag, { games, advice: (game) => `. Name the game: run ${game} --${flag} ...` });
}
