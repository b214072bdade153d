import assert from "node:assert/strict";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { EVIDENCE, GHOST_TYPES } from "../../../lib/games/haunt/plain/evidence.ts";
import { sceneOf } from "../../../lib/games/haunt/plain/world.ts";
import { brief, eventsOf, matchOf, scripted } from "../../support/games.ts";

// Van - Hall - Attic, with a banshee (orbs, prints, infrared) in the attic and Ann holding orbs.
function stage(rules = {}) {
  const match = matchOf("haunt", {
    house: [{ from: "Van", to: "Hall" }, { from: "Hall", to: "Attic" }],
    team: [{ name: "Ann", id: 7, device: "orbs" }],
    ghost: "banshee",
    ...rules,
  });
  const world = match.setup({ random: scripted([24, 5], [2, 1], [7, 0]) });
  const turn = (actor: number) => (...draws) => {
    const random = scripted(...draws);
    const rows: string[] = [];
    const choices = [null, null];
    choices[actor] = match.choose(world, actor, random);
    assert.equal(random.left(), 0, "draws left over");
    match.apply(world, choices, (event) => rows.push(brief({ ...event, game: "haunt" })));
    return rows.map((row) => row.replace(/^\w+ \d+ /, ""));
  };
  return { world, ghost: turn(0), ann: turn(1) };
}

Deno.test("a hunter finds a clue, follows the trail back and swaps", () => {
  const { ghost, ann, world } = stage();
  assert.deepEqual(ghost([3, 1], [3, 0]), ["haunt orbs Attic 1"]);
  assert.deepEqual(ann([1, 0]), ["move Van Hall orbs 1 0"]);
  assert.deepEqual(ann([2, 1], [100, 10]), ["move Hall Attic orbs 2 0"]);
  assert.deepEqual(ghost([2, 0]), ["idle Attic 0"]);
  assert.equal(world.lastMet, -1);
  assert.deepEqual(ann([1, 0], [100, 99]), [
    "collect orbs Attic orbs 0 1",
    "return Attic orbs 0 1",
    "move Attic Hall orbs 0 1",
  ]);
  assert.deepEqual([world.caseFile, world.clues[2], world.lastMet], [0b10, 0, 2]);
  assert.deepEqual(ann(), ["move Hall Van orbs 1 1"]);
  assert.deepEqual(ann([6, 1], [1, 0]), [
    "arrive Van orbs 2 1",
    "swap orbs->radio Van radio 2 1",
    "move Van Hall radio 2 1",
  ]);
});

Deno.test("one who wanders into the van swaps without arriving, and loses the trail", () => {
  const { ann, world } = stage();
  ann([1, 0]);
  ann([2, 0], [100, 50]);
  assert.deepEqual(ann([6, 0], [1, 0]), ["swap orbs->emf Van emf 3 0", "move Van Hall emf 3 0"]);
  assert.deepEqual(world.hunters[0].trail, [0]);
});

Deno.test("a clue in the van is collected with no return", () => {
  const { ann, world } = stage();
  world.clues[0] = 0b11;
  assert.deepEqual(ann([1, 0]), ["collect orbs Van orbs 1 0", "move Van Hall orbs 1 0"]);
  assert.equal(world.clues[0], 0b01);
});

Deno.test("a full room makes a hunter wait and the ghost idle", () => {
  const { ghost, ann, world } = stage({ capacity: 1 });
  ann([1, 0]);
  assert.deepEqual(ann([2, 1], [100, 99]), ["wait Hall Attic orbs 2 0"]);
  assert.deepEqual(world.hunters[0].trail, [0]);
  assert.deepEqual(ghost([3, 2], [1, 0]), ["idle Attic 1"]);
  assert.deepEqual(ann([2, 1], [100, 9]), ["return Hall orbs 3 0", "move Hall Van orbs 3 0"]);
  assert.deepEqual(ghost([3, 2], [1, 0]), ["move Attic Hall 2"]);
});

Deno.test("a solved case outranks the limits in the van, and only there", () => {
  const inVan = stage({ boredom: 1 });
  const inHall = stage({ boredom: 2 });
  inVan.world.caseFile = 0b1010010;
  assert.deepEqual(inVan.ann([1, 0]), ["leave evidence Van orbs 1 0"]);
  inHall.ann([1, 0]);
  inHall.world.caseFile = 0b1010010;
  assert.deepEqual(inHall.ann([2, 0], [100, 0]), ["leave bored Hall orbs 2 0"]);
});

Deno.test("the ghost leaves at its limit, whatever it chose, and its clues stay", () => {
  const { ghost, world } = stage({ ghostBoredom: 2 });
  assert.deepEqual(ghost([3, 1], [3, 2]), ["haunt infrared Attic 1"]);
  assert.deepEqual(ghost([3, 1], [3, 1]), ["leave Attic 2"]);
  assert.deepEqual([world.clues[2], world.occupants[2]], [0b1000000, 0]);
});

Deno.test("hunters outside enter in team order, and that ends their turn", () => {
  const events = eventsOf(matchOf("haunt", { hunters: 3, capacity: 1, boredom: 1 }), 3);
  const rows = events.filter(({ role }) => role === "hunter").map((e) =>
    `${e.tick} ${e.id} ${e.action}`
  );
  assert.deepEqual(rows, [
    "0 1 enter",
    "1 1 leave",
    "1 2 enter",
    "2 2 leave",
    "2 3 enter",
    "3 3 leave",
  ]);
});

// Only on free threads can a tick end with an empty van and a hunter outside.
Deno.test("the game is not over while a hunter waits outside", () => {
  const rules = { hunters: 2, capacity: 1, boredom: 1, ghostBoredom: 1 };
  const simulation = new Simulation(matchOf("haunt", rules), 0);
  simulation.apply(simulation.choose().with(2, null));
  assert.deepEqual([simulation.state.occupants.filter(Boolean), simulation.isOver], [[], false]);
});

Deno.test("a given ghost or device changes no other draw of the setup", () => {
  const setup = (rules) => eventsOf(matchOf("haunt", rules), 42).slice(1, 4).map(brief);
  const team = [{ name: "Hunter 1", device: "temp" }, { name: "Hunter 2" }];
  const [ghost, first, second] = setup({ hunters: 2 });
  assert.deepEqual(
    setup({ team, ghost: "oni" }),
    [ghost.replace("myling", "oni"), first.replace("orbs", "temp"), second],
  );
});

Deno.test("a door leads both ways whichever room it names first, and doors go in room order", () => {
  const house = [["Van", "Hall"], ["Attic", "Hall"], ["Cellar", "Van"], ["Attic", "Van"]]
    .map(([from, to]) => ({ from, to }));
  const { rooms, doors } = sceneOf(matchOf("haunt", { house }).rules).house;
  assert.deepEqual(rooms, ["Van", "Hall", "Attic", "Cellar"]);
  assert.deepEqual(doors, [[1, 2, 3], [0, 2], [0, 1], [0]]);
});

Deno.test("one who leaves frees the room at once", () => {
  const { ann, world } = stage({ boredom: 2 });
  ann([1, 0]);
  assert.deepEqual(ann([2, 0], [100, 99]), ["leave bored Hall orbs 2 0"]);
  assert.deepEqual(world.occupants, [0, 0, 1]);
});

Deno.test("the ghost table and Willow House equal the C yardstick's", async () => {
  const source = await Deno.readTextFile(new URL("../../bench/haunt.c", import.meta.url));
  const types = [...source.matchAll(/\{"(\w+)", ([A-Z |]+)\}/g)]
    .map(([, name, kinds]) => [name, kinds.toLowerCase().split(" | ")]);
  assert.deepEqual(
    GHOST_TYPES.map(({ name, kinds }) => [name, kinds.map((k) => EVIDENCE[k])]),
    types,
  );
  const doors = /doors\[ROOMS\]\[6\] = (\{.*?\});/s.exec(source)![1];
  const { house } = sceneOf(matchOf("haunt").rules);
  assert.deepEqual(house.doors, JSON.parse(doors.replaceAll("{", "[").replaceAll("}", "]")));
  assert.equal(
    house.rooms.join(),
    "Van,Hallway,Master Bedroom,Boy's Bedroom,Bathroom,Basement,Basement Hallway," +
      "Right Storage Room,Left Storage Room,Kitchen,Living Room,Garage,Utility Room",
  );
});
