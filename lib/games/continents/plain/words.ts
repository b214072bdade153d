import type { EventData } from "../../../engine/data.ts";
import type { ContinentsRules } from "./rules.ts";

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
  return sentenceFor(event, { who: nameOf(event, rules), count: 1 });
}

/** The sentence for an event in which this many players take part. */
export function sentenceFor(
  { action, place, to_place, a, h }: EventData,
  { who, count }: { who: string; count: number },
): string | undefined {
  const s = count === 1 ? "s" : "";
  const is = count === 1 ? "is" : "are";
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
