// `play` for a game with turns.
import type { Sink } from "../../engine/data.ts";
import { InputError, WorkError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import { resolveRules } from "../../engine/rules.ts";
import { MCTS } from "../../engine/turns/mcts_bot.ts";
import { matchWithPeople, namesOfSeats } from "../../engine/turns/people.ts";
import { HUMAN } from "../../engine/turns/with_turns.ts";
import { pathIn } from "../../io/paths.ts";
import { refuseToOverwrite, writeResults } from "../../io/result_file.ts";
import { lockResult } from "../../io/result_file_lock.ts";
import { Sitting } from "../../page/turns/sitting.ts";
import { Conversation } from "../../play/turns/conversation.ts";
import { recordEvents } from "../../requests/recording.ts";
import type { Arguments } from "../arguments.ts";
import { readRules } from "../rule_flags.ts";
import { seedOf } from "../standard_flags.ts";
import { notice } from "../terminal.ts";
import { lineConsole } from "./line_console.ts";

/** Plays a game `withPeople`, and returns the exit status. */
export async function playTurns(game: Game, args: Arguments): Promise<number> {
  const match = await readMatch(game, args);
  const out = args.text("out");
  const path = out && pathIn(out, `${game.name}.csv`);
  using _lock = path ? lockResult(path) : undefined;
  if (path && !args.has("force")) refuseToOverwrite([path]);
  const seed = seedOf(args);
  const log = path ? keepLog(path, { match, seed }) : undefined;
  const conversation = new Conversation(
    new Sitting(match, { seed, sink: log?.sink }),
    lineConsole(),
  );
  try {
    const ending = await conversation.play({ onPause: log?.save });
    if (ending !== "no input" || Deno.stdin.isTerminal()) return 0;
    throw new WorkError("The input ended before the game did.");
  } finally {
    log?.save();
    if (path) notice(`Wrote ${path}`);
  }
}

async function readMatch(game: Game, args: Arguments): Promise<Match> {
  args.limitWords(1);
  const flag = ["humans", "bot-pace"].find((flag) => args.has(flag));
  if (flag !== undefined) {
    throw new InputError(
      `--${flag} is not for a game with turns. Say who sits where, as in --bots ${HUMAN}+${MCTS}.`,
    );
  }
  const { given, resolve } = await readRules(game, args);
  const match = matchWithPeople(
    game,
    given.bots === undefined ? againstMcts(game, given) : resolve(),
  );
  if (namesOfSeats(match).includes(HUMAN)) return match;
  throw new InputError(
    `--bots gives no seat to a person. Name one ${HUMAN}, as in --bots ${HUMAN}+${MCTS}. ` +
      `To have only bots play, use: run ${game.name}`,
  );
}

/** The rules with a person in the first seat, and the search in every other. */
function againstMcts(game: Game, given: Match["rules"]): Match["rules"] {
  // As a varied rule, the bots leave the parameters of the search alone.
  const { actors } = new Match(game, resolveRules(game, given, { bots: HUMAN }));
  const bots = [HUMAN, ...new Array<string>(actors - 1).fill(MCTS)].join("+");
  try {
    return resolveRules(game, { ...given, bots });
  } catch (error) {
    if (error instanceof InputError) error.add(` Or name the players: --bots ${HUMAN}+random`);
    throw error;
  }
}

/**
 * A log that is written whole at each `save`. So there is one to check even if Ctrl-C ends the
 * process while a bot thinks.
 */
function keepLog(
  path: string,
  { match, seed }: { match: Match; seed: number },
): { sink?: Sink; save(): void } {
  const decoder = new TextDecoder();
  let text = "";
  let savedLength = 0;
  const write = (bytes: Uint8Array): void => void (text += decoder.decode(bytes));
  const recording = recordEvents({ write }, { games: [match.game] });
  return {
    sink: recording.follow(match, seed).sink,
    save(): void {
      recording.flush();
      if (text.length > savedLength) writeResults({ [path]: text });
      savedLength = text.length;
    },
  };
}
