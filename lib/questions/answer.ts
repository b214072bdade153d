import type { MeasureKinds } from "../engine/data.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { PluginStamp } from "../plugins/load.ts";
import type { EffectsResult } from "./effects/effects.ts";
import type { FindResult } from "./find/find.ts";
import type { TournamentResult } from "./tournament/standings.ts";
import type { TuneResult } from "./tune/tune.ts";

/** A question's result, with the kinds of the measures that it is about. */
export type Answered =
  & {
    readonly measures: MeasureKinds;
    /** Set if the playing was cut short, and the result is only the best so far. */
    readonly isUnconfirmed?: true;
  }
  & (
    | { readonly question: "tune"; readonly result: TuneResult }
    | { readonly question: "effects"; readonly result: EffectsResult }
    | { readonly question: "find"; readonly result: FindResult }
    | { readonly question: "tournament"; readonly result: TournamentResult }
  );

/** A table for reading, its header first. */
export type TextTable = readonly (readonly string[])[];

/** A result in words. */
export interface Wording {
  /** The answer in one sentence. */
  readonly sentence: string;
  readonly tables: readonly TextTable[];
  readonly notes: readonly string[];
}

/** All that is kept of a question and its answer. Commands are in parts, with no path in them. */
export type Answer = Answered & Wording & {
  readonly game: string;
  /** The rules that the user set. */
  readonly rules: GivenRules;
  readonly plugins: readonly PluginStamp[];
  /** The command that asks it again. */
  readonly command: readonly string[];
  /** The command that confirms it. */
  readonly confirmation?: readonly string[];
};
