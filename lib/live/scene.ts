// What a worker tells the page to show. The page knows no game, and only puts these in their places.
import type { Sentence } from "../engine/picture.ts";
import type { Settings } from "./settings.ts";

/** Who plays: bots alone, people by turns or by keys, or threads that the reader may schedule. */
export type Mode = "watch" | "turns" | "keys" | "threads";

/** A run at one tick. */
export interface Scene {
  /** The name of its view, and that view's CSS. */
  readonly view: string;
  readonly style: string;
  /** HTML by the name of its part. A part comes before any that lies inside it. */
  readonly parts: Readonly<Record<string, string>>;
  readonly sentences: readonly Sentence[];
  /** How the run ended, or whose turn it is. */
  readonly status: string;
  readonly unit: string;
  readonly ticksPerSecond: number;
  readonly tick: number;
  /** The furthest tick that has been played. */
  readonly lastTick: number;
  /** Whether the run goes on by itself beyond that, to an end that is not known yet. */
  readonly hasMore?: boolean;
  /** Whether no tick follows this one: ever, or until a person has moved. */
  readonly isOver: boolean;
  readonly isWaiting?: boolean;
  /** Whether people play a game that hides something from them, and have not finished it. */
  readonly isHiding?: boolean;
}

/** What the controls show for some settings. */
export interface Filled {
  /** The value of each setting that has an effect, defaults included. */
  readonly values: Settings;
  /** Who sits in each seat, if a rule names the players. */
  readonly seats: readonly string[];
}

/** What some settings came to. */
export interface Resolved extends Filled {
  readonly mode: Mode;
  /** The command that repeats the run, part by part. */
  readonly command: readonly string[];
}

/** The answer to a request for a scene. A run that has failed has both a scene and an error. */
export interface Shown {
  readonly resolved?: Resolved;
  readonly scene?: Scene;
  /** Whether the tick that was asked for has not been reached yet, and another request gets on. */
  readonly isBehind?: boolean;
  readonly error?: string;
}
