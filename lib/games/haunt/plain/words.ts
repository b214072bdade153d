import type { EventData } from "../../../engine/data.ts";
import type { Scene } from "./world.ts";

const EXITS: Readonly<Record<string, string>> = {
  evidence: "leaves with the evidence",
  bored: "gets bored and leaves",
  afraid: "flees in fear",
};

/** A hunter's name, with the id if another hunter has that name too. */
export function nameOf(id: number | undefined, { team }: Scene): string {
  const { name } = team.find((member) => member.id === id)!;
  return team.some((other) => other.name === name && other.id !== id) ? `${name} (id ${id})` : name;
}

/** An event as a sentence. */
export function describeEvent(event: EventData, scene: Scene): string {
  if (event.role === "ghost") return describeGhost(event);
  return `${nameOf(event.id, scene)} ${describeHunter(event)}`;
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
