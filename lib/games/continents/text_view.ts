import type { Narrator } from "../../engine/game.ts";
import { counted, grouped, type Paint, printable } from "../../engine/text.ts";
import type { ContinentsRules } from "./plain/rules.ts";
import { nameOf } from "./plain/words.ts";
import {
  A,
  countH,
  H,
  letterOf,
  numberOf,
  type PackedPlayer,
  typeOf,
  type World,
} from "./plain/world.ts";

const PLAYERS_A_LINE = 12;
const QUEUE_SHOWN = 3 * PLAYERS_A_LINE;
const INDENT = " ".repeat(18);

/** Shows the world at the start and after each epoch, under a line for each kind of death. */
export function narrateContinents(rules: ContinentsRules, paint: Paint): Narrator<World> {
  let deaths: Record<string, string[]> = {};
  const width = String(rules.roster?.types.length ?? rules.players).length + 1;
  const label = (number: number, letter: string): string =>
    printable(nameOf({ id: number, role: letter }, rules));
  const badge = (player: PackedPlayer): string => {
    const text = label(numberOf(player), letterOf(player)).padStart(width);
    return paint(typeOf(player) === A ? "cyan" : "yellow", text);
  };
  return {
    hear({ role, id, action }) {
      if (action === "killed" || action === "eaten") {
        (deaths[action] ??= []).push(label(id!, role).padStart(width));
      }
      return [];
    },
    show(world, isOver) {
      const queue = world.queue.slice(world.front, world.front + QUEUE_SHOWN).map(badge);
      const hidden = world.queue.length - world.front - queue.length;
      if (hidden > 0) queue.push(paint("dim", `and ${grouped(hidden)} more`));
      const lines = [
        "",
        paint("bold", world.tick === 0 ? "At the start" : `After epoch ${world.tick}`),
        ...world.lands.flatMap((land, place) => {
          const dragon = place === world.dragon ? [paint("red", " <- dragon")] : [];
          return row(`continent ${place}`, [...land.map(badge), ...dragon]);
        }),
        ...row("queue", queue),
        ...Object.entries(deaths).flatMap(([cause, players]) => row(cause, players)),
      ];
      deaths = {};
      return isOver ? [...lines, "", paint("bold", verdict(world))] : lines;
    },
  };
}

function row(title: string, words: readonly string[]): string[] {
  const lines = [`  ${title}`.padEnd(INDENT.length) + (words.length === 0 ? "-" : "")];
  for (let i = 0; i < words.length; i += PLAYERS_A_LINE) {
    const text = words.slice(i, i + PLAYERS_A_LINE).join(" ");
    if (i === 0) lines[0] += text;
    else lines.push(INDENT + text);
  }
  return lines;
}

/** Who holds the ring, and how many died. */
export function verdict({ tick, lands, killed, eaten }: World): string {
  const players = lands.flat();
  const h = countH(players);
  const both = (a: number, h: number): string => `${grouped(a)} A and ${grouped(h)} H`;
  return `After ${counted(tick, "epoch")}, ${both(players.length - h, h)} hold the ring. ` +
    `${both(killed[A] + eaten[A], killed[H] + eaten[H])} died.`;
}
