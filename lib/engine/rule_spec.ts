import type { InputFile, Reading } from "./input_file.ts";

/** A rule that is a whole number. Without a default, the game works the value out. */
export interface WholeRule {
  /** What kind of rule this is. */
  readonly kind: "whole";
  /** What the rule means, for `--help`. */
  readonly help: string;
  /** The value when none is given. */
  readonly default?: number;
  /** The smallest value. */
  readonly min: number;
  /** The largest value. */
  readonly max: number;
}

/** A rule that is any number in a range. */
export interface RealRule extends Omit<WholeRule, "kind"> {
  /** What kind of rule this is. */
  readonly kind: "real";
}

/** A rule that is typed `yes` or `no`, and is a boolean in code. */
export interface SwitchRule {
  /** What kind of rule this is. */
  readonly kind: "switch";
  /** What the rule means, for `--help`. */
  readonly help: string;
  /** The value when none is given. */
  readonly default: boolean;
}

/** A rule that is one of some names. Without a default, the game works the value out. */
export interface ChoiceRule {
  /** What kind of rule this is. */
  readonly kind: "choice";
  /** What the rule means, for `--help`. */
  readonly help: string;
  /** The value when none is given. */
  readonly default?: string;
  /** The names, in lower case. */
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

/** A rule that is any text. */
export interface TextRule {
  /** What kind of rule this is. */
  readonly kind: "text";
  /** What the rule means, for `--help`. */
  readonly help: string;
  /** The value when none is given. */
  readonly default?: string;
}

/** What the cells of a table's column hold. */
export type ColumnKind = "text" | "whole" | "real" | "switch";

/** A row of any table, by column. */
export type TableRow = Readonly<Record<string, string | number | boolean | undefined>>;

/** A rule that is a CSV file on the command line, and a list of plain rows everywhere else. */
export interface TableRule {
  /** What kind of rule this is. */
  readonly kind: "table";
  /** What the rule means, for `--help`. */
  readonly help: string;
  /** The kind of each column, by name. */
  readonly columns: Readonly<Record<string, ColumnKind>>;
  /** The columns that a row may lack. */
  readonly optional?: readonly string[];
  /** The rows when none are given. */
  readonly default?: readonly TableRow[];
  /** The rules that have no meaning once this one is given. */
  readonly replaces?: readonly string[];
}

/** A rule that is a file on the command line, and the file's content everywhere else. */
export interface FileRule<Content = unknown> {
  /** What kind of rule this is. */
  readonly kind: "file";
  /** What the rule means, for `--help`. */
  readonly help: string;
  /** The rules that have no meaning once this one is given. */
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

/** The checked values of a game's rules, with the defaults filled in. */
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
