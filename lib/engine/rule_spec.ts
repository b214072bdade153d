import type { InputFile, Reading } from "./input_file.ts";

/**
 * An integer rule. If it has no default and is not set, its value is `undefined`.
 *
 * @internal
 */
export interface WholeRule {
  /** The type of the rule. */
  readonly kind: "whole";
  /** A short description, for `--help` and live pages. */
  readonly help: string;
  /** The value to use when the rule is not set. */
  readonly default?: number;
  /** The smallest value allowed. */
  readonly min: number;
  /** The largest value allowed. */
  readonly max: number;
}

/** A rule that takes any number in a range. */
export interface RealRule extends Omit<WholeRule, "kind"> {
  /** The type of the rule. */
  readonly kind: "real";
}

/** A boolean rule. On the command line its value is `yes` or `no`. */
export interface SwitchRule {
  /** The type of the rule. */
  readonly kind: "switch";
  /** A short description, for `--help` and live pages. */
  readonly help: string;
  /** The value to use when the rule is not set. */
  readonly default: boolean;
}

/**
 * A rule that takes one name from a list. If it has no default and is not set, it is `undefined`.
 */
export interface ChoiceRule {
  /** The type of the rule. */
  readonly kind: "choice";
  /** A short description, for `--help` and live pages. */
  readonly help: string;
  /** The value to use when the rule is not set. */
  readonly default?: string;
  /** The names allowed, each one lower-case word. */
  readonly values: readonly string[];
  /** Whether the value may be several names joined by `+`. */
  readonly joined?: boolean;
  /** Whether plug-ins add names. */
  readonly open?: boolean;
  /** In the rule that names players: each one's parameters, which `NAME:KEY=VALUE` sets. */
  readonly parameters?: Readonly<Record<string, TypedRuleSpecs | undefined>>;
  /** What to tell somebody who gives one of these names, which are not among the values. */
  readonly hints?: Readonly<Record<string, string>>;
}

/** A rule that takes any text. */
export interface TextRule {
  /** The type of the rule. */
  readonly kind: "text";
  /** A short description, for `--help` and live pages. */
  readonly help: string;
  /** The value to use when the rule is not set. */
  readonly default?: string;
}

/** The type of a table's column. */
export type ColumnKind = "text" | "whole" | "real" | "switch";

/** A row of any table, by column. */
export type TableRow = Readonly<Record<string, string | number | boolean | undefined>>;

/** A table of data. The command line reads it from a CSV file, and the game gets its rows. */
export interface TableRule {
  /** The type of the rule. */
  readonly kind: "table";
  /** A short description, for `--help` and live pages. */
  readonly help: string;
  /** The type of each column, by name. */
  readonly columns: Readonly<Record<string, ColumnKind>>;
  /** The columns that may be missing or empty. */
  readonly optional?: readonly string[];
  /** The rows to use when no file is given. */
  readonly default?: readonly TableRow[];
  /** The rules that cannot be set together with this one. They are `undefined` when it is set. */
  readonly replaces?: readonly string[];
}

/** A rule that is a file on the command line, and the file's content everywhere else. */
export interface FileRule<Content = unknown> {
  /** The type of the rule. */
  readonly kind: "file";
  /** A short description, for `--help` and live pages. */
  readonly help: string;
  /** The rules that cannot be set together with this one. They are `undefined` when it is set. */
  readonly replaces: readonly string[];
  /** Takes the content from a user's file. */
  read(input: InputFile): Reading;
  /** Returns the content in its one canonical form, or throws an `EntryError`. */
  check(value: unknown): Content;
}

/**
 * The rules that a plug-in can declare, by key.
 *
 * @internal
 */
export type TypedRuleSpecs = Readonly<Record<string, Exclude<RuleSpec, FileRule>>>;

/** One rule's declaration. Flags, validation, help, sweeps and types all come from it. */
export type RuleSpec =
  | WholeRule
  | RealRule
  | SwitchRule
  | ChoiceRule
  | TextRule
  | TableRule
  | FileRule;

/**
 * A game's rules by key. The key `giveUp` is the flag `--give-up`.
 *
 * @internal
 */
export type RuleSpecs = Readonly<Record<string, RuleSpec>>;

/**
 * The type of a rule's value.
 *
 * @internal
 */
export type RuleValue<Spec> = Spec extends { kind: "whole" | "real" } ? number
  : Spec extends { kind: "switch" } ? boolean
  : Spec extends { kind: "text" } ? string
  : Spec extends { kind: "table"; columns: infer Columns } ? readonly RowOf<
      Columns,
      Spec extends { optional: readonly (infer Optional)[] } ? Optional : never
    >[]
  : Spec extends { kind: "choice"; values: readonly (infer Name)[] }
    ? (Spec extends { open: true } | { joined: true } ? string : Name)
  : Spec extends { check(value: unknown): infer Content } ? Content
  : never;

/** The type of a row of a table with these columns. */
export type RowOf<Columns, Optional> = string extends keyof Columns ? TableRow
  :
    & { readonly [Name in Exclude<keyof Columns, Optional>]: RuleValue<{ kind: Columns[Name] }> }
    & { readonly [Name in keyof Columns & Optional]?: RuleValue<{ kind: Columns[Name] }> };

/** The validated values of a game's rules, with the defaults filled in. */
export type Rules<Specs extends RuleSpecs = RuleSpecs> = {
  readonly [Key in keyof Specs]: Specs[Key] extends { default: unknown } ? RuleValue<Specs[Key]>
    : RuleValue<Specs[Key]> | undefined;
};

/**
 * The rules that a caller sets; the others keep their defaults.
 *
 * @internal
 */
export type GivenRules<Specs extends RuleSpecs = RuleSpecs> = {
  readonly [Key in keyof Specs]?: RuleValue<Specs[Key]>;
};
