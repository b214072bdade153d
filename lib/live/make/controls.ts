// The controls of a page, and the ways in which its game can be played.
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { MCTS } from "../../engine/turns/mcts_bot.ts";
import { HUMAN } from "../../engine/turns/with_turns.ts";
import { BOT_PACE, HUMANS } from "../../play/seats.ts";
import type { Control } from "../data.ts";
import type { Mode } from "../scene.ts";
import { settingOf, type Settings } from "../settings.ts";
import { readSetup, type Setup, type Subject } from "../worker/setup.ts";

/** A way to play, and the changes of settings that lead to it. */
export interface Offer {
  readonly mode: Mode;
  readonly label: string;
  readonly changes: Settings;
}

/** A control for each rule, after those of the game's threads and keyboard. */
export async function controlsOf(game: Game): Promise<Control[]> {
  const controls: Control[] = [];
  const add = (name: string, spec: Control["spec"]): void =>
    void controls.push({ name, spec, isOccasional: true });
  if (game.loadThreads !== undefined) {
    const { lockKinds: values } = await game.loadThreads();
    add("locks", {
      kind: "choice",
      values,
      default: values[0],
      help: "how the threads protect shared memory",
    });
  }
  if (game.loadKeyboard !== undefined) {
    add("humans", { kind: "whole", ...HUMANS, help: "number of human players" });
    const help = "ticks between the moves of a bot; lower is harder";
    add("bot-pace", { kind: "whole", ...BOT_PACE, default: BOT_PACE.usual, help });
  }
  const rules = Object.entries(game.rules).map(([key, spec]) => ({
    name: settingOf(key),
    spec,
    isSeats: key === game.playerKind?.rule && spec.kind === "choice" && spec.joined,
    // A player's parameter.
    isOccasional: key.includes("."),
  }));
  // Players come first, as they are what a reader who has come to play looks for.
  return [...controls, ...rules.toSorted((a, b) => Number(b.isSeats) - Number(a.isSeats))];
}

/** The ways to play a page's game, if there are several. */
export async function offersOf(
  subject: Subject,
  { settings, setup }: { settings: Settings; setup: Setup },
): Promise<Offer[]> {
  const { turns, loadKeyboard, loadThreads } = subject.game;
  const plain = { threads: "", locks: "", humans: "", "bot-pace": "" };
  const hasPeople = setup.mode === "turns";
  const bots = turns && { bots: hasPeople ? "" : settings.bots ?? "" };
  const offers: Offer[] = [{ mode: "watch", label: "Watch", changes: { ...plain, ...bots } }];
  if (turns !== undefined) {
    const seats = hasPeople ? settings.bots : await seatsAgainstBots(subject, { settings, setup });
    offers.push({ mode: "turns", label: "Take a seat", changes: { ...plain, bots: seats } });
  } else if (loadKeyboard !== undefined) {
    offers.push({ mode: "keys", label: "Take a seat", changes: { ...plain, humans: "1" } });
  }
  if (loadThreads !== undefined) {
    const changes = { ...plain, ...bots, threads: "seeded", locks: settings.locks ?? "" };
    offers.push({ mode: "threads", label: "Be the scheduler", changes });
  }
  return offers.length > 1 ? offers : [];
}

/** A person in the first seat, against the search if that can play this game. */
async function seatsAgainstBots(
  subject: Subject,
  { settings, setup }: { settings: Settings; setup: Setup },
): Promise<string> {
  const against = (bot: string): string =>
    [HUMAN, ...new Array<string>(setup.match.actors - 1).fill(bot)].join("+");
  try {
    await readSetup({ ...settings, bots: against(MCTS) }, subject);
    return against(MCTS);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return against("random");
  }
}
