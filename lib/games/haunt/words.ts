import type { EventData } from "../../engine/game.ts";
import type { Scene } from "./world.ts";

const EXITS: Readonly<Record<string, string>> = {
  evidence: "leaves with the evidence",
  bored: "gets bored and leaves",
  afraid: "flees in fear",
};

/** An event as a sentence. */
export function describeEvent(event: EventData, { team }: Scene): string {
  if (event.role === "ghost") return describeGhost(event);
  return `${team.find(({ id }) => id === event.id)!.name} ${describeHunter(event)}`;
}

function describeGhost({ action, detail, place, to_place }: EventData): string {
  switch (action) {
    case "appear":
      return `Something stirs in ${place}.`;
    case "haunt":
      return `The ghost leaves ${detail} in ${place}.`;
    case "move":
      return `The ghost drifts from ${place} to ${to_place}.`;
    case "leave":
      return `The ghost tires of ${place} and fades away.`;
    default:
      return `The ghost idles in ${place}.`;
  }
}

function describeHunter({ action, detail, device, place, to_place }: EventData): string {
  switch (action) {
    case "enter":
      return `arrives, carrying ${device}.`;
    case "arrive":
      return `is back in ${place}.`;
    case "swap":
      return `swaps ${String(detail).replace("->", " for ")}.`;
    case "leave":
      return `${EXITS[String(detail)]}.`;
    case "collect":
      return `finds ${detail} in ${place}!`;
    case "return":
      return "turns back.";
    case "wait":
      return `waits in ${place}, as ${to_place} is full.`;
    default:
      return `walks from ${place} to ${to_place}.`;
  }
}
