// What a live page holds beside its script, as plain data.
import type { Arithmetic } from "../engine/arithmetic.ts";
import type { RuleSpec } from "../engine/rule_spec.ts";
import type { Filled } from "./scene.ts";
import type { Settings } from "./settings.ts";

/** A setting that the reader can change, and its declaration. */
export interface Control {
  readonly name: string;
  readonly spec: RuleSpec;
  /** Whether it names the game's players. */
  readonly isSeats?: boolean;
  /** Whether it shows only while it has an effect. */
  readonly isOccasional?: boolean;
}

/** A position in the bundled plug-ins from which on the code is that of a user's line. */
export type Segment = readonly [column: number, file: number, line: number];

/** Users' modules, as one. It exports `modules`, which has the exports of each `--plugin`. */
export interface BundledPlugins {
  readonly code: string;
  /** The names of the modules that were given, with no folder. */
  readonly names: readonly string[];
  /** Every module that is in it. Only a threaded program's page has their lines. */
  readonly files: readonly { readonly name: string; readonly lines?: readonly string[] }[];
  /** The segments of each line of the code. */
  readonly segments: readonly (readonly Segment[])[];
  readonly arithmetic?: Arithmetic;
}

/** What was read from each of some files, and its name with no folder. */
export type HeldFiles = Readonly<
  Record<string, { readonly content: unknown; readonly name?: string }>
>;

/** All that is particular to one page. */
export interface LiveData {
  readonly game: string;
  /** The settings that hold where the address gives no others. They have a seed if one was given. */
  readonly settings: Settings;
  /** Whether it is a game with turns in which a seat may see less than all. */
  readonly hasSecrets: boolean;
  /** The file rules that were given, by key. */
  readonly files: HeldFiles;
  readonly controls: readonly Control[];
  /** What the controls show until a worker has checked the address, or if that is wrong. */
  readonly filled: Filled;
  readonly plugins?: BundledPlugins;
}

/** The global from which bundled plug-ins import the library. */
export const KIT_GLOBAL = "__lockstepKit";
