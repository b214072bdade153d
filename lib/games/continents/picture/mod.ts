import type { EventData } from "../../../engine/data.ts";
import type { Picture, Sentence, Tone } from "../../../engine/picture.ts";
import { grouped, listed, shown } from "../../../engine/text.ts";
import type { ContinentsRules } from "../plain/rules.ts";
import { nameOf, sentenceFor } from "../plain/words.ts";
import { verdict } from "../text_view.ts";
import { A, countH, H, letterOf, numberOf, type PackedPlayer, type World } from "../plain/world.ts";
import type { ContinentsFrame, ContinentsSetting } from "./view.ts";

export { view } from "./view.ts";

const MOST_NAMED = 8;
const QUEUE_SHOWN = 40;
/** Of a longer roster, a crowded ring does not list who is where. */
const MOST_LISTED = 2_000;
const TONES: Readonly<Record<string, Tone>> = {
  killed: "loss",
  eaten: "loss",
  travel: "plain",
  enter: "plain",
};

/** The ring: each player while they fit on it, and else each continent's counts. */
export function createPicture(
  rules: ContinentsRules,
): Picture<World, ContinentsSetting, ContinentsFrame> {
  const { continents, capacity } = rules;
  const isDetailed = Math.max(4, continents) * Math.ceil(Math.sqrt(capacity)) <= 32;
  const roster = rules.roster?.names;
  const isListed = isDetailed || roster !== undefined && roster.length <= MOST_LISTED;
  const names: Record<string, string> = {};
  const labels = (players: readonly PackedPlayer[]): string[] =>
    players.map((player) => {
      const who = { id: numberOf(player), role: letterOf(player) };
      const label = `${who.id}${who.role}`;
      if (roster !== undefined) names[label] ??= shown(nameOf(who, rules));
      return label;
    });
  return {
    view: "continents",
    unit: "epoch",
    ticksPerSecond: 1,
    tell: (events) =>
      groupAlike(events).flatMap((group): Sentence[] => {
        const text = sentenceFor(group[0], { who: nameAll(group, rules), count: group.length });
        return text === undefined ? [] : [[TONES[group[0].action] ?? "note", text]];
      }),
    frame: ({ lands, queue, front, queued, dragon }) => ({
      lands: lands.map((land) => {
        const h = countH(land);
        return { a: land.length - h, h, players: isListed ? labels(land) : [] };
      }),
      queue: {
        a: queued[A],
        h: queued[H],
        players: labels(queue.slice(front, front + QUEUE_SHOWN)),
      },
      dragon,
    }),
    setting: () => ({ capacity, isDetailed, isListed, names: roster && names }),
    outcome: verdict,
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

function nameAll(group: readonly EventData[], rules: ContinentsRules): string {
  if (group.length <= MOST_NAMED) return listed(group.map((event) => nameOf(event, rules)));
  const types = Map.groupBy(group, ({ role }) => role);
  return listed(
    [...types.keys()].sort().map((type) => `${grouped(types.get(type)!.length)} ${type}`),
  );
}
