// What a command or a program asks of one seed is checked and resolved here.
import { DEFAULT_START_MS } from "../../engine/clock.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import type { Names } from "../../engine/names.ts";
import { resolveRules } from "../../engine/rules.ts";
import { listed } from "../../engine/text.ts";
import { requireWorkers } from "../../io/permissions.ts";
import { parseStart } from "../../log/start_time.ts";
import type { Options } from "../../options/option.ts";
import { RUN_OPTIONS, type RunRequest } from "../../options/run.ts";
import { type Plugins, requireModules } from "../../plugins/load.ts";
import { checkRequest } from "../check_request.ts";
import { type GameRef, loadGame, type Request } from "../prepare.ts";

/** A run that has been checked, and of which nothing has been played yet. */
export interface RunPlan {
  readonly matches: readonly Match[];
  readonly plugins: Plugins;
  readonly rows: "events" | "ticks";
  /** Without one, the driver picks. */
  readonly threads?: RunRequest["threads"];
  readonly startMs: number;
  readonly out?: string;
  readonly isClassic: boolean;
  readonly isForced: boolean;
}

/** Refuses all that is wrong with a request, which is for each of these games. */
export async function planRun(
  refs: readonly GameRef[],
  request: Request & RunRequest,
): Promise<RunPlan> {
  checkRequest(request, RUN_OPTIONS as Options);
  const { rows = "events", out, classic = false, force = false } = request;
  const loaded = await Promise.all(refs.map((ref) => loadGame(ref, request.plugins)));
  const games = loaded.map(({ game }) => game);
  const [{ plugins }] = loaded;
  const startMs = startOf(request);
  const threads = threadsFor(games[0], request);
  if (classic && !games.some((game) => game.loadClassic)) {
    throw onlyFor("classic", plugins.catalog.games.filter((game) => game.loadClassic));
  }
  checkThreadOptions({ ...request, threads }, { games, plugins });

  const matches: Match[] = [];
  for (const game of games) {
    const rules = resolveRules(game, request.rules);
    if (!sharesMemory(threads)) matches.push(new Match(game, rules));
    else {
      const { matchOnThreads } = await import("./threads.ts");
      matches.push(await matchOnThreads(game, { ...request, threads, rules }));
    }
  }
  return { matches, plugins, rows, threads, startMs, out, isClassic: classic, isForced: force };
}

/** Whether those are threads that share memory. */
export function sharesMemory(threads: RunRequest["threads"]): threads is "seeded" | "free" {
  return threads === "seeded" || threads === "free";
}

/** The error for a switch that only these games have a use for. */
export function onlyFor(key: string, games: readonly Game[]): InputError {
  const owners = games.map(({ name }) => name);
  return new InputError((names) =>
    `${names.of(key)} is for the ${listed(owners)} only` +
    names.either(".", `: run ${owners[0]} ${names.of(key)} ...`)
  );
}

/** A user's program has no other way to be played on one thread than by its seed. */
function threadsFor({ name, program }: Game, { threads }: RunRequest): RunRequest["threads"] {
  if (program === undefined || threads === "free") return threads;
  if (threads !== "lockstep") return "seeded";
  throw new InputError((names) =>
    `${name} is a program whose threads share memory, so ${names.of("threads")} is seeded or free.`
  );
}

function startOf({ start }: RunRequest): number {
  if (start === undefined) return DEFAULT_START_MS;
  return start.toLowerCase() === "now" ? Date.now() : parseStart(start);
}

function checkThreadOptions(
  { threads, locks, schedule, seed }: RunRequest,
  { games, plugins }: { games: readonly Game[]; plugins: Plugins },
): void {
  if (locks !== undefined && !sharesMemory(threads)) {
    throw new InputError((names) =>
      `${names.of("locks")} needs ${names.option("threads", "free")} or ` +
      `${names.either('"seeded"', "seeded")}: in lockstep there is nothing to lock.`
    );
  }
  const isOneSeededRun = threads === "seeded" && games.length === 1 &&
    (seed !== undefined || games[0].program !== undefined);
  if (schedule !== undefined && !isOneSeededRun) {
    throw new InputError((names) =>
      `${names.of("schedule")} needs ${names.option("threads", "seeded")}, and the ` +
      `${names.either("game", "GAME")} and ${names.of("seed")} that it is for.`
    );
  }
  if (threads !== "free" && threads !== "lockstep") return;
  const asked = (names: Names): string => names.option("threads", threads);
  requireModules(plugins, asked);
  // The workers of a built-in game in lockstep start from a blob, which needs no permission.
  if (threads === "free") requireWorkers(asked);
}
