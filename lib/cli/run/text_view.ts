import type { Cell } from "../../engine/data.ts";
import type { Narrator } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import { type Paint, printable } from "../../engine/text.ts";
import { describe } from "../../page/words.ts";
import type { Audience } from "../../drivers/drive.ts";

/** Follows a run and prints its text view. A game without a narrator gets its events listed. */
export function textView(
  match: Match,
  { seed, paint, print }: { seed: number; paint: Paint; print(lines: readonly string[]): void },
): Audience {
  const narrator = match.game.narrateRun?.(match.prepared, paint) ?? listEvents(match, paint);
  // A game's own narrator tells its own measures, but knows none that a plug-in has added.
  const listed = match.game.narrateRun
    ? (match.game.eventMeasures ?? []).map(({ name }) => name)
    : Object.keys(match.measureKinds);
  const title = `== ${match.game.name}, seed ${seed} `.padEnd(72, "=");
  return {
    sink(event, tick) {
      if (event.role === "game" && event.action === "start") print([paint("bold", title)]);
      print(narrator.hear(event, tick));
    },
    onTick(state, isOver) {
      print(narrator.show(state, isOver));
      if (!isOver) return;
      const values = listed.length > 0 ? match.measure(state) : {};
      print([...listed.map((name) => `${paint("bold", name)}: ${spell(values[name])}`), ""]);
    },
  };
}

function spell(value: Cell = "no value"): string {
  const isFraction = typeof value === "number" && !Number.isInteger(value);
  return printable(String(isFraction ? Number(value.toPrecision(6)) : value));
}

function listEvents(match: Match, paint: Paint): Narrator {
  return {
    hear(event, tick) {
      if (event.role === "game") return [""];
      const sentence = describe(event, match);
      const time = paint("dim", String(tick).padStart(6));
      return sentence === undefined ? [] : [`${time}  ${printable(sentence)}`];
    },
    show: () => [],
  };
}
