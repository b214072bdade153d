import type { EventData } from "../../engine/data.ts";
import { counted, grouped, listed } from "../../engine/text.ts";
import type { ContinentsRules } from "./rules.ts";
import { A, countH, H, type World } from "./world.ts";

const MOST_NAMED = 8;

/** A player's number, type and any name: `7H (Ada)`. */
export function nameOf(
  { id, role }: Pick<EventData, "id" | "role">,
  rules: ContinentsRules,
): string {
  const name = rules.roster?.names?.[id! - 1];
  return `${id}${role}${name ? ` (${name})` : ""}`;
}

/** An event as a sentence. A census is not told. */
export function describeEvent(event: EventData, rules: ContinentsRules): string | undefined {
  return describeGroup([event], rules);
}

/** One sentence for events that differ only in who takes part. */
export function describeGroup(
  group: readonly EventData[],
  rules: ContinentsRules,
): string | undefined {
  const { action, place, to_place, a, h } = group[0];
  const who = nameAll(group, rules);
  const s = group.length === 1 ? "s" : "";
  const is = group.length === 1 ? "is" : "are";
  switch (action) {
    case "join":
      return `${who} join${s} the queue.`;
    case "appear":
      return `The dragon appears on continent ${place}.`;
    case "fight":
      return `${a} A and ${h} H fight on continent ${place}.`;
    case "killed":
    case "eaten":
      return `${who} ${is} ${action} on continent ${place}.`;
    case "travel":
      return `${who} travel${s} from continent ${place} to ${to_place}.`;
    case "fly":
      return `The dragon flies from continent ${place} to ${to_place}.`;
    case "enter":
      return `${who} enter${s} continent ${to_place} from the queue.`;
  }
}

function nameAll(group: readonly EventData[], rules: ContinentsRules): string {
  if (group.length <= MOST_NAMED) return listed(group.map((event) => nameOf(event, rules)));
  const types = Map.groupBy(group, ({ role }) => role);
  return listed(
    [...types.keys()].sort().map((type) => `${grouped(types.get(type)!.length)} ${type}`),
  );
}

/** Who holds the ring, and how many died. */
export function verdict({ tick, lands, killed, eaten }: World): string {
  const players = lands.flat();
  const h = countH(players);
  const both = (a: number, h: number): string => `${grouped(a)} A and ${grouped(h)} H`;
  return `After ${counted(tick, "epoch")}, ${both(players.length - h, h)} hold the ring. ` +
    `${both(killed[A] + eaten[A], killed[H] + eaten[H])} died.`;
}
