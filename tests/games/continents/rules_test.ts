import assert from "node:assert/strict";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { brief, eventsOf, matchOf, scripted, totalsOf } from "../../support/games.ts";

const play = (types: string, rules = {}, dragon = 0) => {
  const match = matchOf("continents", { roster: { types, dragon }, epochs: 1, ...rules });
  return eventsOf(match, 0).filter(({ tick }) => tick > 0);
};
const ids = (events, action: string) => events.filter((e) => e.action === action).map((e) => e.id);
const census = (events) => events.filter((e) => e.action === "census").map((e) => e.detail);

Deno.test("the seeds 0 to 9,999 add up to the check values", () => {
  assert.deepEqual(
    Object.values(totalsOf(matchOf("continents"), 10_000)),
    [77_907, 78_727, 0, 0, 100_325, 99_675, 21_545, 21_821],
  );
});

Deno.test("it takes two to kill one", () => {
  const table = [[5, 0, 5, 0], [4, 1, 4, 0], [3, 2, 3, 1], [2, 3, 1, 3], [1, 4, 0, 4], [
    0,
    5,
    0,
    5,
  ]];
  for (
    const [a, h, ...after] of [...table, [2, 2, 2, 2], [7, 2, 7, 0], [7, 6, 7, 3], [1, 0, 1, 0]]
  ) {
    const events = play("A".repeat(a) + "H".repeat(h), { continents: 1, capacity: 20 });
    const last = events.find(({ action }) => action === "census")!;
    assert.deepEqual([last.a, last.h], after, `${a}A ${h}H`);
    assert.equal(events.some(({ action }) => action === "fight"), a + h > after[0] + after[1]);
  }
});

Deno.test("the worked example ends as the manual shows", () => {
  const rules = { dragonMeals: 1, respawn: true };
  const types = "AHAHAHAAHHAAAAHHAAHAHHHHHHHHAA";
  const events = play(types, rules, 2);
  assert.deepEqual(census(events), [
    "4 5 17 18 21",
    "9 10 1 3 22",
    "14 6 8 23 24",
    "19 20 12 13 25",
  ]);
  assert.equal(events.find(({ action }) => action === "fly")!.to_place, 1);
  const match = matchOf("continents", { ...rules, epochs: 1, roster: { types, dragon: 2 } });
  const { queue, front } = new Simulation(match, 0).finish().state;
  assert.deepEqual(queue.slice(front).map((p) => p >> 1), [26, 27, 28, 29, 30, 2, 7, 15, 11, 16]);
});

Deno.test("the dragon eats after the fight: As first, then Hs, then nobody", () => {
  const rules = { continents: 1, capacity: 9 };
  assert.deepEqual(ids(play("HAHA", { ...rules, dragonMeals: 3 }), "eaten"), [2, 4, 1]);
  assert.deepEqual(ids(play("HA", { ...rules, dragonMeals: 9 }), "eaten"), [2, 1]);
  assert.deepEqual(ids(play("AHHAH", { ...rules, dragonMeals: 1 }), "eaten"), [4]);
  assert.deepEqual(ids(play("AAAA", { continents: 2, capacity: 2, dragonMeals: 1 }, 1), "eaten"), [
    3,
  ]);
});

Deno.test("the dead return only with respawn, in the order in which they died", () => {
  const rules = { continents: 1, capacity: 3, dragonMeals: 1, travellers: 0 };
  assert.deepEqual(census(play("AAH", rules)), ["2"]);
  assert.deepEqual(census(play("AAH", { ...rules, respawn: true })), ["2 3 1"]);
});

Deno.test("the dead of one fight rejoin frontmost first, and then the eaten", () => {
  const rules = { continents: 1, capacity: 6, dragonMeals: 1, travellers: 0, respawn: true };
  assert.deepEqual(census(play("HAAHAA", rules)), ["3 5 6 1 4 2"]);
});

Deno.test("a dinner is no fight, and its deaths are counted by type", () => {
  const events = play("AHAH", { continents: 1, dragonMeals: 3 });
  assert.deepEqual(ids(events, "fight"), []);
  const { killed_a, killed_h, eaten_a, eaten_h } = JSON.parse(events.at(-1)!.detail as string);
  assert.deepEqual([killed_a, killed_h, eaten_a, eaten_h], [0, 0, 2, 1]);
});

Deno.test("the dragon is drawn among all continents, unless the roster names one, even 0", () => {
  const dragon = (roster) =>
    matchOf("continents", { roster }).setup({ random: scripted([4, 3]) }).dragon;
  assert.deepEqual([dragon({ types: "A" }), dragon({ types: "A", dragon: 0 })], [3, 0]);
});

Deno.test("travellers join the back of the next continent, or of their own if it is alone", () => {
  assert.deepEqual(census(play("AAAAA", { continents: 1 })), ["3 4 5 1 2"]);
  assert.deepEqual(census(play("AAAA", { continents: 3, capacity: 3 })), ["3", "1 2", "4"]);
  assert.deepEqual(census(play("AAAA", { continents: 2, capacity: 2, travellers: 0 })), [
    "1 2",
    "3 4",
  ]);
});

Deno.test("every epoch is played, even with nobody alive, and none if there are none", () => {
  const flights = eventsOf(matchOf("continents", { roster: { types: "", dragon: 1 } }), 0)
    .filter(({ action }) => action === "fly");
  assert.deepEqual(flights.map(({ to_place }) => to_place), [0, 3, 2, 1, 0]);
  assert.equal(eventsOf(matchOf("continents", { epochs: 0 }), 0).at(-1)!.tick, 0);
});

Deno.test("share-a of 0 and 100 give one type only", () => {
  const types = (shareA: number) => {
    const totals = totalsOf(matchOf("continents", { shareA, epochs: 0 }), 50);
    return [totals.alive_a + totals.queued_a, totals.alive_h + totals.queued_h];
  };
  assert.deepEqual([types(0), types(100)], [[0, 2000], [2000, 0]]);
});

Deno.test("a long queue is served in order", () => {
  const rules = { continents: 1, capacity: 3, dragonMeals: 3, respawn: true, epochs: 150 };
  const entered = ids(play("A".repeat(200), rules), "enter");
  assert.deepEqual(entered, Array.from({ length: 450 }, (_, i) => (i + 3) % 200 + 1));
});

Deno.test("a run's rows come in the documented order, with the documented cells", () => {
  const roster = { types: "AHAH", names: ["Ann", "", "", ""], dragon: 0 };
  const rules = { roster, continents: 1, capacity: 3, epochs: 1, dragonMeals: 1 };
  assert.deepEqual(eventsOf(matchOf("continents", rules), 0).slice(1).map(brief), [
    ...["A 1 join Ann", "H 2 join", "A 3 join", "H 4 join", "dragon appear 0"],
    ...["A 1 enter 0", "H 2 enter 0", "A 3 enter 0", "continent 0 census 1 2 3 0 2 1"],
    ...["continent 0 fight 0 2 1", "H 2 killed 0", "A 1 eaten 0", "A 3 travel 0 0"],
    ...["dragon fly 0 0", "H 4 enter 0", "continent 0 census 3 4 0 1 1"],
    'game end {"killed_a":0,"killed_h":1,"eaten_a":1,"eaten_h":0,' +
    '"alive_a":1,"alive_h":1,"queued_a":0,"queued_h":0}',
  ]);
});

Deno.test("a travel or fly row has the place left, and then the place reached", () => {
  const events = play("AH", { continents: 3, capacity: 1 }, 2);
  assert.deepEqual(
    events.filter(({ action }) => action === "travel" || action === "fly").map(brief),
    ["A 1 travel 0 1", "H 2 travel 1 2", "dragon fly 2 1"],
  );
});

Deno.test("a roster that a program gives is refused with the cause", () => {
  const cases = [
    ["AH", /A roster must be like/],
    [{ types: "XAH" }, /type must be A or H, not "X"/],
    [{ types: "AH", names: ["Ann"] }, /names must be one string a player/],
    [{ types: "AH", names: ["Ann", 2] }, /names must be one string a player/],
    [{ types: "AH", dragon: -1 }, /the dragon's continent must be a number, not -1/],
    [{ types: "AH", dragon: 0.5 }, /the dragon's continent must be a number, not 0.5/],
  ] as const;
  for (const [roster, message] of cases) {
    assert.throws(() => matchOf("continents", { roster }), message);
  }
});
