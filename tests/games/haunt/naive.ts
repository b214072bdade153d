// The haunt written out from the manual the slow, obvious way, as a second opinion on its rows.
import { WILLOW_HOUSE } from "../../../lib/games/haunt/plain/willow_house.ts";
import { GHOST_TABLE } from "../../../lib/games/haunt/plain/ghost_table.ts";
import { seedStream, Stream } from "../../../lib/engine/stream.ts";

const KINDS = ["emf", "orbs", "radio", "temp", "prints", "writing", "infrared"];

/** The rows of a run between `start` and `end`, as a tick and `brief`'s cells, and its measures. */
export function naiveHaunt(rules, seed: number) {
  const [setup, rows, exits, caseFile] = [new Stream(seedStream(seed, 3, 0)), [], [], new Set()];
  const pick = (list, random) => list[random.draw(list.length)];
  const plan = rules.house ?? WILLOW_HOUSE;
  const rooms = [...new Set(plan.flatMap(({ from, to }) => [from, to]))];
  const [van] = rooms;
  const leads = (a, b) => plan.some(({ from, to }) => from === a && to === b);
  const doors = (room) => rooms.filter((other) => leads(room, other) || leads(other, room));
  const clues = new Map(rooms.map((room) => [room, new Set()]));
  const drawnType = pick(Object.keys(GHOST_TABLE), setup);
  const type = rules.ghost ?? drawnType;
  const ghost = { role: "ghost", id: 68057, room: pick(rooms.slice(1), setup), boredom: 0 };
  const team = rules.team ??
    Array.from({ length: rules.hunters }, (_, i) => ({ id: i + 1, name: `Hunter ${i + 1}` }));
  const hunters = team.map((member) => (
    { role: "hunter", device: pick(KINDS, setup), boredom: 0, fear: 0, trail: [], ...member }
  ));
  let playing = [ghost, ...hunters];
  let tick = 0;
  playing.forEach((actor, i) => actor.random = new Stream(seedStream(seed, 3, i + 1)));

  const inRoom = (room) => playing.filter((actor) => actor.room === room).length;
  const isSolved = () =>
    Object.values(GHOST_TABLE).some((kinds) =>
      caseFile.size === 3 && kinds.every((kind) => caseFile.has(kind))
    );
  const tell = ({ role, id, room, device, boredom, fear }, action, detail?, to?) => {
    const cells = [tick, role, id, action, detail, room, to, device, boredom, fear];
    rows.push(cells.filter((cell) => cell !== undefined).join(" "));
  };
  const leave = (actor, reason?) => {
    tell(actor, "leave", reason);
    exits.push(reason);
    playing = playing.filter((other) => other !== actor);
  };
  const enter = (hunter) => {
    if (inRoom(van) >= rules.capacity) return;
    hunter.room = van;
    tell(hunter, "enter", hunter.name);
  };

  // Choosing gives the turn that is to be applied.
  function ghostChooses({ room, random }) {
    const action = pick(inRoom(room) > 1 ? ["idle", "haunt"] : ["idle", "haunt", "move"], random);
    const kind = action === "haunt" && pick(GHOST_TABLE[type], random);
    const to = action === "move" && pick(doors(room), random);
    return () => {
      ghost.boredom = inRoom(room) > 1 ? 0 : ghost.boredom + 1;
      if (ghost.boredom === rules.ghostBoredom) leave(ghost);
      else if (kind) tell(ghost, "haunt", kind), clues.get(room).add(kind);
      else if (!to || inRoom(to) === rules.capacity) tell(ghost, "idle");
      else tell(ghost, "move", undefined, to), ghost.room = to;
    };
  }

  function hunterChooses(hunter) {
    const { room, random, returning, trail, device: old } = hunter;
    const inVan = room === van;
    if (room === undefined) return () => enter(hunter);
    const hasArrived = inVan && (returning || trail.length > 0);
    const device = hasArrived && pick(KINDS.filter((kind) => kind !== old), random);
    const door = (inVan || !returning) && pick(doors(room), random);
    const turnsBack = !inVan && !returning && random.draw(100) < rules.giveUp;
    return () => {
      if (playing.includes(ghost) && ghost.room === room) hunter.fear++, hunter.boredom = 0;
      else hunter.boredom++;
      if (inVan) {
        if (returning) tell(hunter, "arrive");
        Object.assign(hunter, { trail: [], returning: false });
        if (isSolved()) return leave(hunter, "evidence");
        if (device) hunter.device = device, tell(hunter, "swap", `${old}->${device}`);
      }
      if (hunter.fear === rules.fear) return leave(hunter, "afraid");
      if (hunter.boredom === rules.boredom) return leave(hunter, "bored");
      const finds = clues.get(room).delete(hunter.device);
      if (finds) caseFile.add(hunter.device), tell(hunter, "collect", hunter.device);
      if (!inVan && !returning && (finds || turnsBack)) {
        hunter.returning = true, tell(hunter, "return");
      }
      const to = hunter.returning ? trail.at(-1) : door;
      const isFull = inRoom(to) === rules.capacity;
      tell(hunter, isFull ? "wait" : "move", undefined, to);
      if (isFull) return;
      hunter.trail = hunter.returning ? trail.slice(0, -1) : [...hunter.trail, room];
      hunter.room = to;
    };
  }

  tell(ghost, "appear", type);
  hunters.forEach(enter);
  while (playing.length > 0) {
    tick++;
    const turns = playing.map((actor) => (actor === ghost ? ghostChooses : hunterChooses)(actor));
    for (const turn of turns) turn();
  }
  const left = ["evidence", "bored", "afraid"].map((why) => exits.filter((e) => e === why).length);
  return { rows, measures: [type, Number(isSolved()), caseFile.size, tick, ...left] };
}
