// In a game with hidden information, the seed gives away the deal, and the list of people's moves
// gives away the secret ones. So a page shows neither until the game is over, and never has people
// play a deal that it has already shown.
import { playerOf } from "../../engine/settings.ts";
import { HUMAN } from "../../engine/turns/with_turns.ts";
import type { LiveData } from "../data.ts";
import { PROGRESS, runKeyOf, type Settings, without } from "../settings.ts";

/** A seed that nobody can foresee, short enough to read out. */
export function drawSeed(): string {
  return `${crypto.getRandomValues(new Uint32Array(1))[0] % 1e6}`;
}

/** What a page holds back from the people who play its game. */
export class Secrets {
  readonly #hasSecrets: boolean;

  constructor({ hasSecrets }: LiveData) {
    this.#hasSecrets = hasSecrets;
  }

  /** The settings with a seed, if they have none: 0, or one that is drawn if it must be unknown. */
  withSeed(settings: Settings): Settings {
    if (settings.seed !== undefined) return settings;
    return { ...settings, seed: this.#areKept(settings) ? drawSeed() : "0" };
  }

  /** The settings after some changes. Another game gets another deal, unless they name its seed. */
  afterChanges(settings: Settings, changes: Settings): Settings {
    const changed = { ...settings, ...changes };
    const isNewDeal = this.#areKept(changed) && runKeyOf(changed) !== runKeyOf(settings);
    return isNewDeal ? { ...changed, seed: changes.seed ?? drawSeed() } : changed;
  }

  /** The settings that may be seen while their game is still being played. */
  whileInPlay(settings: Settings): Settings {
    return this.#areKept(settings) ? without(settings, ["seed", ...PROGRESS]) : settings;
  }

  #areKept({ bots = "" }: Settings): boolean {
    const players = bots.split("+").map((entry) => playerOf(entry).trim().toLowerCase());
    return this.#hasSecrets && players.includes(HUMAN);
  }
}
