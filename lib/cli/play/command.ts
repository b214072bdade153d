import type { Sink } from "../../engine/data.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { TICK_MS } from "../../engine/keyboard.ts";
import type { Match } from "../../engine/match.ts";
import { listed } from "../../engine/text.ts";
import { withPeople } from "../../engine/turns/people.ts";
import { pathIn } from "../../io/paths.ts";
import { requireWorkers } from "../../io/permissions.ts";
import { refuseToOverwrite } from "../../io/result_file.ts";
import { lockResult } from "../../io/result_file_lock.ts";
import { SEED_RANGE } from "../../options/shared.ts";
import type { Key } from "../../play/keys.ts";
import { LiveGame } from "../../play/live_game.ts";
import { metronome } from "../../play/metronome.ts";
import { BOT_PACE, HUMANS, matchAtKeyboard, PLAY_FLAGS } from "../../play/seats.ts";
import type { Plugins } from "../../plugins/load.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { Interrupted, interruptible } from "../interrupt.ts";
import { recordToFile } from "../../requests/file_recording.ts";
import { recordEvents } from "../../requests/recording.ts";
import { readRules } from "../rule_flags.ts";
import { seedOf } from "../standard_flags.ts";
import { notice, paintFor, print } from "../terminal.ts";
import { requireTerminal, withTerminal } from "./raw_terminal.ts";

const QUIT = Symbol("quit");

/** Plays a game in the terminal: live at the keyboard, or turn by turn. */
export const command: Command = {
  usage: "play [GAME] [RULES] [FLAGS]",
  description: "Lets you play a game in the terminal, against bots or other people.",
  details: [
    "Without a GAME, you play collect in real time. Player 1 steers with the arrow keys and " +
    "player 2 with W, A, S and D; a single player can use either. Bots take the other " +
    "seats. Press p to pause, q to quit and r for a rematch. " +
    `The game runs at ${1_000 / TICK_MS} ticks a second.`,
    "In a game with turns, you type one move on each line. By default you move first, " +
    "against the mcts bot. --bots mcts+human seats the players in another order.",
  ],
  manual: ["play.md", "turns.md"],
  flags: PLAY_FLAGS,
  examples: [
    "play",
    "play --humans 1 --bot-pace 5",
    "play --players 4 --size 16 --out game",
    "play connect4 --plugin connect4.ts --bots mcts:rollouts=100+human",
  ],
  games(catalog, [word]) {
    const named = word === undefined ? undefined : catalog.game(word);
    if (named?.turns !== undefined) return [withPeople(named)];
    return catalog.games.filter(({ loadKeyboard }) => loadKeyboard);
  },
  run,
};

async function run(args: Arguments, { catalog, urls: plugins }: Plugins): Promise<number> {
  const games = command.games(catalog, args.words);
  if (games[0].turns !== undefined) {
    const { playTurns } = await import("./turns.ts");
    return await playTurns(games[0], args);
  }
  const match = await readMatch(args, games);
  const keyboard = await match.game.loadKeyboard!();
  // A faulty seed is refused first, but none is picked and reported until there is a terminal.
  args.whole("seed", SEED_RANGE);
  if (plugins.length > 0) requireWorkers("play --plugin");
  const size = requireTerminal(match.game.name);
  const seed = seedOf(args);
  const problem = new LiveGame(match, { keyboard, seed }).shortfall(size);
  if (problem !== undefined) {
    throw new InputError(`${problem} Enlarge it, or give a smaller ${keyboard.SIZE_FLAG}.`);
  }
  const out = args.text("out");
  const path = out && pathIn(out, `${match.game.name}.csv`);
  using _lock = path ? lockResult(path) : undefined;
  const log = path ? openLog(path, { match, isForced: args.has("force") }) : undefined;

  const game = new LiveGame(match, { keyboard, seed, plugins, sinkFor: log?.sinkFor });
  try {
    await interruptible((signal) => playAtTerminal(game, { signal, onEnd: log?.close }));
  } finally {
    // A terminal that has hung up is no longer one.
    if (Deno.stdout.isTerminal()) {
      print(
        keyboard.drawResult(game.status, { isOver: game.isOver, paint: paintFor(Deno.stdout) }),
      );
    }
    if (log?.isWhole) notice(`Wrote ${log.path}`);
  }
  return 0;
}

async function readMatch(args: Arguments, games: readonly Game[]): Promise<Match> {
  const names = games.map(({ name }) => name);
  const [word = names[0]] = args.words;
  const game = games[names.indexOf(word)];
  if (game === undefined) {
    throw new InputError(`Only ${listed(names)} can be played, or a game with turns. See --help.`);
  }
  args.limitWords(1);
  const rules = (await readRules(game, args)).resolve();
  const humans = args.whole("humans", HUMANS);
  return matchAtKeyboard(game, { rules, humans, botPace: args.whole("bot-pace", BOT_PACE) });
}

/** The event log of a game and its rematches. */
interface Log {
  readonly path: string;
  readonly isWhole: boolean;
  sinkFor(seed: number): Sink;
  /** Makes the file whole with the ticks played so far, unless a write has failed. */
  close(): void;
}

function openLog(
  path: string,
  { match, isForced }: { match: Match; isForced: boolean },
): Log {
  if (!isForced) refuseToOverwrite([path]);
  const file = recordToFile(path, (to) => recordEvents(to, { games: [match.game] }));
  let isWriting = false;
  const log = {
    path,
    isWhole: false,
    sinkFor(seed: number): Sink {
      const { sink } = file.follow(match, seed);
      return (event, tick) => {
        isWriting = true;
        sink?.(event, tick);
        isWriting = false;
      };
    },
    close(): void {
      if (isWriting) return;
      file.finish();
      log.isWhole = true;
    },
  };
  return log;
}

/** `onEnd` runs while signals are still caught: a closing terminal often sends more than one. */
async function playAtTerminal(
  game: LiveGame,
  { signal, onEnd }: { signal: AbortSignal; onEnd?(): void },
): Promise<void> {
  const stopper = new AbortController();
  const onStop = (reason: unknown): void => stopper.abort(reason);
  const onKey = (key: Key, nowMs: number): void => {
    if (key === "quit") onStop(QUIT);
    else if (key === "interrupt") onStop(new Interrupted("SIGINT"));
    else game.press(key, nowMs);
  };
  signal.addEventListener("abort", () => onStop(signal.reason));
  await withTerminal({ onKey, onStop }, async (display) => {
    try {
      await game.play(display, { signal: stopper.signal, nextBeat: metronome(TICK_MS) });
    } catch (error) {
      if (error !== QUIT) throw error;
    } finally {
      onEnd?.();
    }
  });
}
