import type { EventData } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import type { ContinentsRules } from "../../games/continents/rules.ts";
import {
  A,
  countH,
  H,
  letterOf,
  numberOf,
  type PackedPlayer,
  type World,
} from "../../games/continents/world.ts";
import {
  type ContinentsFrame,
  type ContinentsSetting,
  continentsView,
} from "../browser/continents_view.ts";
import type { Line } from "../browser/film.ts";
import { shown } from "../words.ts";
import type { Camera } from "./camera.ts";

const MOST_NAMED = 8, QUEUE_SHOWN = 40;

/** Films continents: each player while they fit on the ring, and else each continent's counts. */
export function continentsCamera(match: Match): Camera<World, ContinentsSetting, ContinentsFrame> {
  const { continents, capacity, roster } = match.rules as ContinentsRules;
  const isDetailed = Math.max(4, continents) * Math.ceil(Math.sqrt(capacity)) <= 32;
  const label = (number: number, letter: string): string => {
    const name = roster?.names?.[number - 1];
    return `${number}${letter}${name ? ` (${shown(name)})` : ""}`;
  };
  const labels = (players: readonly PackedPlayer[]): string[] =>
    players.map((player) => label(numberOf(player), letterOf(player)));
  const nameAll = (group: readonly EventData[]): string => {
    if (group.length <= MOST_NAMED) return listed(group.map(({ id, role }) => label(id!, role)));
    const types = Map.groupBy(group, ({ role }) => role);
    return listed(
      [...types.keys()].sort().map((type) => `${grouped(types.get(type)!.length)} ${type}`),
    );
  };
  return {
    view: continentsView,
    unit: "epoch",
    ticksPerSecond: 1,
    tell: (events) => groupAlike(events).flatMap((group) => tell(group, nameAll(group))),
    frame: ({ lands, queue, front, queued, dragon }) => ({
      lands: lands.map((land) => {
        const h = countH(land);
        return { a: land.length - h, h, players: isDetailed ? labels(land) : [] };
      }),
      queue: {
        a: queued[A],
        h: queued[H],
        players: labels(queue.slice(front, front + QUEUE_SHOWN)),
      },
      dragon,
    }),
    setting: () => ({ capacity, isDetailed }),
    outcome(world) {
      const { alive_a: a, alive_h: h } = match.mechanics.measure(world);
      return `${grouped(Number(a))} A and ${grouped(Number(h))} H hold the ring after ` +
        `${counted(world.tick, "epoch")}.`;
    },
  };
}

// Neighbours in the log that do the same in the same place share a sentence.
function groupAlike(events: readonly EventData[]): EventData[][] {
  const groups: EventData[][] = [];
  for (const event of events) {
    const last = groups.at(-1);
    const isAlike = ["action", "place", "to_place"].every((key) => last?.[0][key] === event[key]);
    if (isAlike) last!.push(event);
    else groups.push([event]);
  }
  return groups;
}

function tell(group: readonly EventData[], who: string): Line[] {
  const { action, place, to_place, a, h } = group[0];
  const s = group.length === 1 ? "s" : "", is = group.length === 1 ? "is" : "are";
  switch (action) {
    case "join":
      return [["note", `${who} join${s} the queue.`]];
    case "appear":
      return [["note", `The dragon appears on continent ${place}.`]];
    case "fight":
      return [["note", `${a} A and ${h} H fight on continent ${place}.`]];
    case "killed":
    case "eaten":
      return [["loss", `${who} ${is} ${action} on continent ${place}.`]];
    case "travel":
      return [["plain", `${who} travel${s} from continent ${place} to ${to_place}.`]];
    case "fly":
      return [["note", `The dragon flies from continent ${place} to ${to_place}.`]];
    case "enter":
      return [["plain", `${who} enter${s} continent ${to_place} from the queue.`]];
    default:
      return []; // The picture is the census.
  }
}
