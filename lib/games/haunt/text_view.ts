import type { EventData } from "../../engine/data.ts";
import type { Narrator } from "../../engine/game.ts";
import {
  counted,
  grouped,
  listed,
  type Paint,
  printable,
  type Style,
  wrapped,
} from "../../engine/text.ts";
import { EVIDENCE, GHOST_TYPES, suspects } from "./plain/evidence.ts";
import { describeEvent, nameOf } from "./plain/words.ts";
import { isSolved, type Scene, type World } from "./plain/world.ts";

const HUNTER_STYLES: Readonly<Record<string, Style | undefined>> = {
  enter: undefined,
  swap: "dim",
  collect: "green",
  leave: "yellow",
};

/** Tells the hunt as a story, then each hunter's exit, the case file and the verdict. */
export function narrateHaunt(scene: Scene, paint: Paint): Narrator<World> {
  const { team } = scene;
  const names = new Map(team.map(({ id }) => [id, printable(nameOf(id, scene))]));
  const fears = new Map<number | undefined, number>();
  const exits = new Map<number | undefined, string>();
  const dropped = new Set<string>();
  let lastTick = -1;
  let solvedTick: number | undefined;

  // Most turns are a plain walk; the story keeps those that change the case or the mood.
  const tell = (event: EventData, tick: number): [Style | undefined, string] | undefined => {
    const { role, id, action, detail, fear } = event;
    const place = printable(String(event.place));
    const clue = `${detail} in ${place}`;
    const sentence = printable(describeEvent(event, scene));
    if (role === "ghost") {
      if (action === "move" || action === "idle" || dropped.has(clue)) return undefined;
      if (action === "haunt") dropped.add(clue);
      return ["magenta", sentence];
    }
    const meetsGhost = fear === 1 && !fears.get(id);
    fears.set(id, Number(fear));
    if (action === "collect") dropped.delete(clue);
    if (action === "leave") exits.set(id, `${String(detail).padEnd(8)}  tick ${tick}, ${place}`);
    if (action in HUNTER_STYLES) return [HUNTER_STYLES[action], sentence];
    if (meetsGhost) return [undefined, `${names.get(id)} first feels the ghost in ${place}.`];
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
      if (isSolved(world)) solvedTick ??= world.tick;
      if (!isOver) return [];
      const ending = paint("bold", verdict(world, solvedTick));
      const rows = team.map(({ id }) => `  ${exits.get(id) ?? "never left"}: ${names.get(id)}`);
      return ["", paint("bold", "Exits"), ...rows, "", ...closeCase(world, paint), ending];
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
  return [
    paint("bold", "Case file"),
    ...checklist,
    "",
    ...wrapped(finding.split(" "), 80),
  ];
}

/** How a game ended. It goes on after the solving, until the hunters and the ghost have left. */
export function verdict(world: World, solvedTick: number | undefined): string {
  const ghost = `The ghost was: ${GHOST_TYPES[world.ghost.type].name}.`;
  const ticks = counted(world.tick, "tick");
  if (solvedTick === undefined) return `${ghost} Unsolved after ${ticks}.`;
  return `${ghost} Solved at tick ${grouped(solvedTick)}, and over after ${ticks}.`;
}
