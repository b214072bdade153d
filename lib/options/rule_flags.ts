import type { Game } from "../engine/game.ts";
import { flagOf } from "../engine/names.ts";
import type { RuleSpec, TableRule } from "../engine/rule_spec.ts";
import { counted, grouped, listed, quote } from "../engine/text.ts";
import type { Flag, Flags } from "./option.ts";

/** A game's rules as flags. */
export function ruleFlags(game: Game): Flags {
  const entries = Object.entries(game.rules);
  return Object.fromEntries(entries.map(([key, spec]) => [flagOf(key), flagFor(spec)]));
}

function flagFor(spec: RuleSpec): Flag {
  if (spec.kind === "file") return { value: "FILE", help: spec.help };
  if (spec.kind === "table") {
    return { value: "FILE", help: `${spec.help} (${describeTable(spec)})` };
  }
  if (spec.kind === "text") {
    const usual = spec.default === undefined ? "" : ` (default ${quote(spec.default)})`;
    return { value: "TEXT", help: spec.help + usual, mayBeEmpty: true };
  }
  if (spec.kind === "switch") {
    return { value: "yes|no", help: `${spec.help} (default ${spec.default ? "yes" : "no"})` };
  }
  const show = (value: unknown): string =>
    spec.kind === "whole" ? grouped(Number(value)) : String(value);
  const range = spec.kind === "choice"
    ? spec.values.join(", ")
    : `${show(spec.min)}..${show(spec.max)}`;
  const usual = spec.default === undefined ? "" : `; default ${show(spec.default)}`;
  const help = `${spec.help} (${range}${usual})`;
  if (spec.kind === "choice") return { value: spec.joined ? "NAME[+NAME]" : "NAME", help };
  return { value: spec.kind === "whole" ? "N" : "X", help };
}

function describeTable({ columns, optional = [], default: rows }: TableRule): string {
  const required = Object.keys(columns).filter((column) => !optional.includes(column));
  const others = optional.length === 0 ? "" : `, and optionally ${listed(optional)}`;
  const usual = rows === undefined ? "" : `; default ${counted(rows.length, "row")}`;
  return `a CSV with ${listed(required)}${others}${usual}`;
}
