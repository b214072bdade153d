import type { EventData, Narrator } from "../../engine/game.ts";
import { counted, listed, type Paint, printable, type Style, wrapped } from "../../engine/text.ts";
import { EVIDENCE, GHOST_TYPES, suspects } from "./evidence.ts";
import { isSolved, type Scene, type World } from "./world.ts";

const EXITS: Readonly<Record<string, string>> = {
  evidence: "leaves with the evidence",
  bored: "gets bored and leaves",
  afraid: "flees in fear",
};

/** Tells the hunt as a story, then each hunter's exit, the case file and the verdict. */
export function narrateHaunt({ team }: Scene, paint: Paint): Narrator<World> {
  const names = new Map(team.map(({ id, name }) => [id, printable(name)]));
  const fears = new Map<number | undefined, number>();
  const exits = new Map<number | undefined, string>();
  const dropped = new Set<string>();
  let lastTick = -1;

  // Most turns are a plain walk; the story keeps those that change the case or the mood.
  const tell = (event: EventData, tick: number): [Style | undefined, string] | undefined => {
    const { role, id, action, detail, device, fear } = event;
    const place = printable(String(event.place)), name = names.get(id);
    const clue = `${detail} in ${place}`;
    if (role === "ghost") {
      if (action === "appear") return ["magenta", `Something stirs in ${place}.`];
      if (action === "leave") return ["magenta", `The ghost tires of ${place} and fades away.`];
      if (action !== "haunt" || dropped.has(clue)) return undefined;
      dropped.add(clue);
      return ["magenta", `The ghost leaves ${clue}.`];
    }
    const meetsGhost = fear === 1 && !fears.get(id);
    fears.set(id, Number(fear));
    switch (action) {
      case "enter":
        return [undefined, `${name} arrives, carrying ${device}.`];
      case "swap":
        return ["dim", `${name} swaps ${String(detail).replace("->", " for ")}.`];
      case "collect":
        dropped.delete(clue);
        return ["green", `${name} finds ${clue}!`];
      case "leave":
        exits.set(id, `${String(detail).padEnd(8)}  tick ${tick}, ${place}`);
        return ["yellow", `${name} ${EXITS[String(detail)]}.`];
      default:
        return meetsGhost ? [undefined, `${name} first feels the ghost in ${place}.`] : undefined;
    }
  };

  return {
    hear(event, tick) {
      if (event.role === "game") return event.action === "start" ? [""] : [];
      const told = tell(event, tick);
      if (told === undefined) return [];
      const [style, sentence] = told;
      const time = paint("dim", String(tick === lastTick ? "" : tick).padStart(6));
      lastTick = tick;
      return [`${time}  ${style === undefined ? sentence : paint(style, sentence)}`];
    },
    show(world, isOver) {
      if (!isOver) return [];
      const rows = team.map(({ id }) => `  ${exits.get(id) ?? "never left"}: ${names.get(id)}`);
      return ["", paint("bold", "Exits"), ...rows, "", ...closeCase(world, paint)];
    },
  };
}

function closeCase(world: World, paint: Paint): string[] {
  const checklist = EVIDENCE.map((name, kind) =>
    world.caseFile >> kind & 1 ? paint("green", `  [x] ${name}`) : paint("dim", `  [ ] ${name}`)
  );
  const named = suspects(world.caseFile).map(({ name }) => name);
  const finding = isSolved(world)
    ? `The case file names: ${named[0]}.`
    : world.caseFile === 0
    ? "The case file is empty: it could be any ghost."
    : `The case file names no ghost yet: it could be ${listed(named, "or")}.`;
  const outcome = `${isSolved(world) ? "Solved" : "Unsolved"} after ${counted(world.tick, "tick")}`;
  return [
    paint("bold", "Case file"),
    ...checklist,
    "",
    ...wrapped(finding.split(" "), 80),
    paint("bold", `The ghost was: ${GHOST_TYPES[world.ghost.type].name}. ${outcome}.`),
  ];
}
