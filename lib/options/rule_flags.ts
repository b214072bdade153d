import type { Game } from "../engine/game.ts";
import { flagOf } from "../engine/names.ts";
import type { RuleSpec } from "../engine/rule_spec.ts";
import { grouped } from "../engine/text.ts";
import type { Flag, Flags } from "./option.ts";

/** A game's rules as flags. */
export function ruleFlags(game: Game): Flags {
  const entries = Object.entries(game.rules);
  return Object.fromEntries(entries.map(([key, spec]) => [flagOf(key), flagFor(spec)]));
}

function flagFor(spec: RuleSpec): Flag {
  if (spec.kind === "file") return { value: "FILE", help: spec.help };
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
