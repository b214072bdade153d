import type { EventData } from "../engine/data.ts";
import type { Match } from "../engine/match.ts";
import { flagOf, formatRule } from "../engine/names.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { counted, shown } from "../engine/text.ts";
import { figure } from "../engine/figures.ts";
import { type Markup, markup } from "../drawing/markup.ts";

/** A name that may break after each `+`, `_` and `:`, as it has no space to break at. */
export function wrapping(name: string | number): Markup {
  const parts = shown(name, 1_000).split(/(?<=[+_:])/);
  return markup`${parts.map((part, i) => markup`${i > 0 && markup`<wbr>`}${part}`)}`;
}

/** A measure's value, which may be missing. */
export function shownMeasure(value: string | number | null | undefined): string {
  return typeof value === "number" ? figure(value) : shown(value ?? "no value");
}

/** An event in its game's words, if the game tells it. */
export function describe(event: EventData, { game, prepared }: Match): string | undefined {
  return game.describeEvent ? game.describeEvent(event, prepared) : spellOut(event, game.columns);
}

/** An event of a game that has no words for it: its cells, with those of these columns named. */
export function spellOut(event: EventData, columns: readonly string[]): string {
  const { role, id, action, detail } = event;
  const cells = columns.filter((column) => event[column] !== undefined)
    .map((column) => `${column} ${event[column]}`);
  const words = [role, id, action, detail].filter((word) => word !== undefined).join(" ");
  return cells.length === 0 ? words : `${words} (${cells.join(", ")})`;
}

/** Entries of a `dl` for the rules. Of a file, only the content is recorded, and no name. */
export function ruleList(rules: Rules): Markup[] {
  return Object.entries(rules).map(([key, value]) => {
    const text = Array.isArray(value)
      ? `a table of ${counted(value.length, "row")}`
      : typeof value === "object"
      ? "from a file"
      : shown(formatRule(value));
    return markup`<div><dt>${flagOf(key)}</dt><dd>${text}</dd></div>`;
  });
}

/** A command to copy. Its line breaks between parts or after a comma, and never after a flag's dashes. */
export function commandLine(parts: readonly string[]): Markup {
  const spans = parts.map((part, i) => {
    const pieces = part.split(/(?<=,)/).map((piece) => markup`${piece}<wbr>`);
    return markup`${i > 0 && " "}<span>${pieces}</span>`;
  });
  return markup`<code class="command">${spans}</code>`;
}
