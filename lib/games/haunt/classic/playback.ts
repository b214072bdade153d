// Classic rows as the events and states of a run, so that the haunt's own picture can show them.
import type { ClassicGame, Finding, ShownRow } from "../../../engine/classic.ts";
import type { EventData } from "../../../engine/data.ts";
import { EventWriter } from "../plain/events.ts";
import { EVIDENCE, GHOST_NAMES } from "../plain/evidence.ts";
import { VAN } from "../plain/house.ts";
import { GONE, type Hunter, OUTSIDE, type Scene, type World } from "../plain/world.ts";
import { CLASSIC_ACTIONS } from "./format.ts";
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";

/** One game, a row at a time. It shows what the rows say, whether or not the rules allow it. */
export function playBack(
  stays: readonly Stay[],
  scene: Scene,
): Pick<ClassicGame, "rules" | "ids" | "rows"> {
  const hunters = Map.groupBy(stays.filter(({ type }) => type === "hunter"), ({ id }) => id);
  const team = [...hunters].map(([id, [{ rows }]]) => {
    return { id, name: rows.find(({ name }) => name)?.name ?? `Hunter ${id}` };
  });
  const played = { ...scene, rules: { ...scene.rules, team }, team };
  return { rules: played.rules, ids: [...hunters.keys()], rows: rowsOf(stays, played) };
}

function* rowsOf(stays: readonly Stay[], scene: Scene): Generator<ShownRow> {
  const world = emptyWorld(scene);
  let events: EventData[] = [];
  const writer = new EventWriter(scene, (event) => events.push(event));
  for (const { stay, row, findings } of inOrder(stays)) {
    const hunter = world.hunters[scene.team.findIndex(({ id }) => id === stay.id)];
    if (row?.action !== undefined && row.type === stay.type) {
      if (stay.type === "ghost") ghostActs(world, { row, writer });
      else if (stay.type === "hunter") hunterActs(world, { hunter, row, writer });
    }
    // The words for a row need all of it.
    const told = row?.problem === undefined ? events : [];
    const { line = 1, text } = row ?? {};
    yield { file: stay.file, line, text, events: told, state: world, findings };
    events = [];
    world.tick++;
  }
}

// Without timestamps, the files go at an even pace.
function inOrder(stays: readonly Stay[]): { stay: Stay; row?: ClassicRow; findings: Finding[] }[] {
  const isTimed = stays.every(({ isTimed, rows }) => isTimed || rows.length === 0);
  return stays.flatMap((stay) => {
    const findings = Map.groupBy(stay.findings(), ({ line }) => line);
    let place = -Infinity;
    return (stay.rows.length > 0 ? stay.rows : [undefined]).map((row, at) => {
      place = isTimed ? Math.max(place, row?.timeMs ?? place) : at;
      return { stay, row, place, findings: findings.get(row?.line ?? 1) ?? [] };
    });
  }).sort((a, b) => a.place - b.place || 0);
}

function emptyWorld({ house, team }: Scene): World {
  const counters = { room: OUTSIDE, boredom: 0 };
  return {
    tick: 0,
    ghost: { type: 0, ...counters },
    hunters: team.map((_, index) => {
      return { index, ...counters, device: 0, fear: 0, returning: false, trail: [], exit: null };
    }),
    occupants: [],
    clues: house.rooms.map(() => 0),
    caseFile: 0,
    lastMet: OUTSIDE,
  };
}

function ghostActs(world: World, { row, writer }: { row: ClassicRow; writer: EventWriter }): void {
  const { ghost } = world;
  const { action, kind } = row;
  ghost.type = row.ghost ?? ghost.type;
  ghost.room = row.room ?? ghost.room;
  ghost.boredom = row.boredom ?? ghost.boredom;
  writer.ghost(ghost, actionOf(row, "first"), GHOST_NAMES[row.ghost!] ?? EVIDENCE[kind!], row.to);
  if (kind !== undefined && ghost.room >= 0) world.clues[ghost.room] |= 1 << kind;
  ghost.room = action === "EXIT" ? GONE : row.to ?? ghost.room;
}

function hunterActs(
  world: World,
  { hunter, row, writer }: { hunter: Hunter; row: ClassicRow; writer: EventWriter },
): void {
  const { action, kind, swap, to } = row;
  hunter.room = row.room ?? hunter.room;
  hunter.device = swap?.taken ?? row.device ?? hunter.device;
  hunter.boredom = row.boredom ?? hunter.boredom;
  hunter.fear = row.fear ?? hunter.fear;
  hunter.returning = row.isReturning ?? false;
  hunter.exit = row.exit ?? null;
  const detail = swap && `${EVIDENCE[swap.old!]}->${EVIDENCE[swap.taken!]}`;
  writer.hunter(hunter, actionOf(row, "last"), detail ?? row.exit ?? EVIDENCE[kind!], to);
  if (kind !== undefined && hunter.room >= 0) {
    world.clues[hunter.room] &= ~(1 << kind);
    world.caseFile |= 1 << kind;
  }
  if (to !== undefined && hunter.returning) hunter.trail.pop();
  else if (to !== undefined && hunter.room >= 0) hunter.trail.push(hunter.room);
  hunter.room = action === "EXIT" ? GONE : to ?? hunter.room;
  if (hunter.room === VAN || hunter.room === GONE) hunter.trail = [];
}

// Where a classic action stands for two of ours, the ghost's comes first.
function actionOf({ action }: ClassicRow, which: "first" | "last"): string {
  const ours = Object.entries(CLASSIC_ACTIONS).filter(([, classic]) => classic === action);
  return ours.at(which === "first" ? 0 : -1)![0];
}
