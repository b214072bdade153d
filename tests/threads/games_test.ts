// Each game's threads, under the search and the seeded scheduler.
import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import { chooseAlone, type Thread } from "../../lib/engine/thread_program.ts";
import { Machine } from "../../lib/threads/machine.ts";
import { formatSchedule } from "../../lib/threads/schedule.ts";
import type { StepProgram } from "../../lib/threads/step.ts";
import { loadThreads } from "../../lib/threads/threaded_game.ts";
import { GameProgram } from "../../lib/threads/turns.ts";
import { describeStep } from "../../lib/threads/words.ts";
import { brief, eventsOf, matchOf } from "../support/games.ts";
import { type Case, CORRIDOR, matchFor, play, programFor, search, SHED } from "./support.ts";

const RING = { game: "continents", continents: 3, capacity: 3, epochs: 1 };
const BOARD = { game: "collect", size: 3 };

for (
  const [given, verdict, harm] of [
    [{ game: "haunt", hunters: 2 }, "safe"],
    [{ game: "haunt", hunters: 2, locks: "unordered" }, "deadlock"],
    [{ game: "haunt", hunters: 2, locks: "none" }, "race", /^"Van" counted 1 occupant, as two/],
    [RING, "safe"],
    [{ ...RING, locks: "unordered" }, "deadlock"],
    [{ ...RING, locks: "none" }, "race", /^Players? .* (lost|there twice): /],
    [{ ...RING, locks: "none", travellers: 0 }, "race", /^Player 10[AH] is taken twice/],
    [{ ...RING, locks: "none", respawn: true }, "race", /^A player is lost: .* global queue/],
    [BOARD, "safe"],
    [{ ...BOARD, locks: "none" }, "race", /^An item scores twice: Player 2 took item 1/],
  ] as [Case, string, RegExp?][]
) {
  Deno.test(`${JSON.stringify(given)} is found ${verdict}, as its schedule then shows`, async () => {
    const program = await programFor(given);
    const found = await search(program, { maxTurns: 3 });
    const reduced = await search(program, { maxTurns: 3, isReduced: true });
    assert.deepEqual([found.verdict, reduced.verdict], [verdict, verdict]);
    if (verdict === "safe") return;
    const { run, rows } = await play({ ...given, schedule: formatSchedule(found.moves, program) });
    if (verdict === "race") {
      assert.equal(run.races[0].foundAt, found.steps);
      return assert.match(run.races[0].message, harm!);
    }
    const steps = rows.filter(({ role, action }) => role === "thread" && action !== "wait");
    assert.deepEqual(steps.map(({ id }) => id), found.moves.map(({ thread }) => thread));
    assert.equal(run.deadlock!.length, given.game === "haunt" ? 2 : 3);
  });
}

/** A program whose threads skip the steps that `isSkipped` picks. */
function without(
  { code: program }: GameProgram,
  isSkipped: (method: string, argument: number) => boolean,
) {
  const careless = (thread: Thread) =>
    new Proxy(thread, {
      get: (_, key: string) =>
        typeof thread[key] !== "function"
          ? thread[key]
          : (...args) => isSkipped(key, args[0]) ? undefined : thread[key](...args),
    });
  return new GameProgram(Object.assign(Object.create(null), program, {
    playTurn: (local, thread) => program.playTurn(local, careless(thread)),
    describeLostUpdate: () => "lost",
  }));
}

async function verdictWithout(program: GameProgram, name: string): Promise<string> {
  const lock = program.locks.indexOf(name);
  const isSkipped = (method: string, argument: number) =>
    lock < 0 ? method === name : method.endsWith("lock") && argument === lock;
  const careless = without(program, isSkipped);
  const { verdict } = await search(careless, { maxTurns: 3 });
  assert.equal((await search(careless, { maxTurns: 3, isReduced: true })).verdict, verdict);
  return verdict;
}

/** A haunt whose first world is changed. */
async function hauntFrom(
  given: Omit<Case, "game">,
  change: (world) => void,
): Promise<GameProgram> {
  const match = matchFor({ game: "haunt", ...given });
  const { state, streams } = new Simulation(match, 1);
  change(state);
  const options = {
    match,
    locks: match.conditions.locks as string,
    streams: streams.map((s) => s.save()),
  };
  return new GameProgram((await loadThreads(match.game)).createProgram(state, options));
}

function place(world, hunter, trail: number[]): void {
  world.occupants[hunter.room]--;
  world.occupants[hunter.room = trail.pop()!]++;
  hunter.trail = trail;
}

Deno.test("any lock or wait that is taken out of a right design is found", async () => {
  const ring = await programFor(RING);
  const board = await programFor(BOARD);
  // In a row of rooms, hunters in 1 and 3 share only room 2, and in 1 and 5 only the case file.
  const house = Array.from({ length: 6 }, (_, i) => ({ from: `${i}`, to: `${i + 1}` }));
  const apart = (room: number) =>
    hauntFrom({ hunters: 2, house }, (world) => {
      for (const hunter of world.hunters) hunter.returning = true;
      place(world, world.hunters[0], [0, 1, 2, 1]);
      place(world, world.hunters[1], [...Array(room + 1).keys()]);
      if (room === 5) world.clues.fill(127);
    });
  for (
    const [program, name] of [
      ...[...ring.locks, "barrier"].map((name) => [ring, name] as const),
      [board, "poll"],
      [await apart(3), "2"],
      [await apart(5), "case file"],
    ] as const
  ) {
    assert.equal(await verdictWithout(program, "nothing"), "safe", name);
    assert.equal(await verdictWithout(program, name), "race", name);
  }
});

/** The locks of a thread's first turn, in the order taken. */
function locksOf(program: StepProgram, thread: number): string {
  const { steps } = new Machine(program).next[thread].turn;
  const named = (kind: string) =>
    steps.filter((step) => step.kind === kind).map((step) =>
      program.locks[step.cell - program.memory.length]
    );
  assert.deepEqual(named("unlock"), named("lock").reverse());
  return named("lock").join(", ");
}

Deno.test("a turn of the haunt locks the rooms around it, then the case file if that is of use", async () => {
  const inHall = (locks: string, clues = 0) =>
    hauntFrom({ house: CORRIDOR, hunters: 2, locks }, (world) => {
      place(world, world.hunters[0], [0, 1]);
      world.clues.fill(clues);
    });
  assert.equal(locksOf(await inHall("ordered"), 1), "Van, Hall, Attic");
  assert.equal(locksOf(await inHall("ordered"), 2), "Van, Hall, case file");
  assert.equal(locksOf(await inHall("ordered", 64), 1), "Van, Hall, Attic, case file");
  assert.doesNotMatch(locksOf(await inHall("ordered", 127), 0), /case file/);
  assert.equal(locksOf(await inHall("unordered"), 1), "Hall, Van, Attic");
  assert.equal(locksOf(await inHall("none"), 1), "");
  const house = Array.from({ length: 10 }, (_, i) => ({ from: "Van", to: `${i + 1}` }));
  assert.match(
    locksOf(await programFor({ game: "haunt", house }), 1),
    /^Van, 1, 2, .* 9, 10, case file$/,
  );
});

Deno.test("a stale check overfills a room, though no update is lost", async () => {
  // Hunter 1 looks, hunter 2 takes the shed's last place, and hunter 1 steps in.
  const given = { game: "haunt", hunters: 2, capacity: 2, house: SHED, locks: "none" };
  const { run: { races: [race] } } = await play({ ...given, schedule: "1x4.2x8.1x4" });
  assert.match(race.message, /^Hunter 1 saw space in "Shed" .* That made 3 in a room for 2\.$/);
  assert.deepEqual(
    race.steps.map(({ number, result }) => `${number} ${describeStep(result)}`),
    ["4 read Shed count = 1", "12 write Shed count = 2"],
  );
});

Deno.test("a turn that saw the world change under it is a race", async () => {
  // The ghost finds itself alone, and has company before its turn is over.
  const given = { game: "haunt", hunters: 1, house: SHED, locks: "none" };
  const { run } = await play({ ...given, schedule: "0x4.1x8.0x7" });
  assert.match(
    run.races[0].message,
    /^The ghost played a turn amid another: its boredom is 2, .* 0\.$/,
  );
});

Deno.test("under ordered locks, the haunt is its turns played one at a time", async () => {
  for (
    const [seed, rules] of [{}, { hunters: 6, capacity: 2, house: SHED }, { hunters: 12 }].entries()
  ) {
    const { events, ticks, run } = await play({ game: "haunt", seed, ...rules });
    const match = matchOf("haunt", rules);
    const due: object[] = [];
    const sink = (event, tick) => event.role === "game" || due.push({ tick, ...event });
    const simulation = new Simulation(match, seed, { sink });
    const { state, streams } = simulation;
    for (const { tick, role, id } of events) {
      if (tick === state.tick) continue;
      const actor = role === "ghost" ? 0 : id as number;
      simulation.apply(chooseAlone(match, { state, actor, random: streams[actor] }));
      assert.deepEqual(ticks[state.tick], { ...simulation.measure(), raced: 0, deadlocked: 0 });
    }
    assert.deepEqual([events, run.world, simulation.isOver], [due, state, true]);
  }
});

Deno.test("a haunt whose wrong count would keep it going for ever is stopped", async () => {
  const statuses = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    const rules = { hunters: 4, capacity: 3, house: SHED, boredom: 4, fear: 4, ghostBoredom: 4 };
    statuses.add((await play({ game: "haunt", seed, locks: "none", ...rules })).run.status);
  }
  assert.deepEqual([...statuses].sort(), ["finished", "stuck"]);
});

Deno.test("with queues, collect is the very game of lockstep", async () => {
  for (
    const [seed, rules] of [
      { size: 6 },
      { size: 4, players: 8, itemPercent: 100, bots: "greedy+random" },
      { size: 40, players: 3, maxTicks: 6, priority: "rotate" },
    ].entries()
  ) {
    const match = matchOf("collect", rules);
    const { events, run } = await play({ game: "collect", seed, ...rules });
    const due = eventsOf(match, seed).slice(1, -1).map(({ game: _, seed: __, ...event }) => event);
    assert.deepEqual([events, run.world], [due, new Simulation(match, seed).finish().state]);
  }
});

Deno.test("without them, the scores pass the items just when a race is told", async () => {
  const raced = new Set<number>();
  for (let seed = 0; seed < 12; seed++) {
    const { ticks, run } = await play({ ...BOARD, seed, itemPercent: 100, locks: "none" });
    const { score_1, score_2, items } = ticks.at(-1) as Record<string, number>;
    assert.equal(score_1 + score_2 - items, run.raceCount);
    raced.add(Math.sign(run.raceCount));
  }
  assert.equal(raced.size, 2);
});

Deno.test("continents with nobody to race for in the queue is the very game of lockstep", async () => {
  for (
    const [seed, rules] of [
      { players: 20, dragonMeals: 1 },
      { continents: 1, respawn: true, dragonMeals: 2 },
      { players: 7, travellers: 9, continents: 2 },
      { epochs: 0 },
      { players: 0 },
    ].entries()
  ) {
    const match = matchOf("continents", rules);
    const { events, ticks } = await play({ game: "continents", seed, ...rules });
    const sorted = (events) =>
      events.map((event) => `${event.tick} ${brief({ ...event, game: "continents" })}`).sort();
    assert.deepEqual(sorted(events), sorted(eventsOf(match, seed).slice(1, -1)));
    const measures = new Simulation(match, seed).finish().measure();
    assert.deepEqual(ticks.at(-1), { ...measures, raced: 0, deadlocked: 0 });
  }
});

Deno.test("continents keeps each player once unless a race is told", async () => {
  const kept = { ordered: 0, none: 0 };
  for (const locks of ["ordered", "none"]) {
    for (let seed = 0; seed < 10; seed++) {
      const { run } = await play({ ...RING, seed, locks, players: 12, respawn: true, epochs: 2 });
      const { lands, queue } = run.world as unknown as Record<string, number[]>;
      const players = [...lands.flat(), ...queue];
      const isKept = players.length === 12 && new Set(players).size === 12;
      assert.ok(isKept || run.raceCount > 0);
      kept[locks] += Number(isKept);
    }
  }
  assert.deepEqual([kept.ordered, kept.none < 5], [10, true]);
});

Deno.test("each cell of a game's memory has a name of its own", async () => {
  for (const given of [RING, BOARD, { game: "haunt", hunters: 2 }]) {
    const program = await programFor(given);
    const names = Array.from(program.memory, (_, cell) => program.nameCell(cell));
    assert.equal(new Set(names).size, names.length, given.game);
    if (given !== RING) continue;
    assert.deepEqual(names.slice(0, 3), [
      "global queue front",
      "global queue back",
      "global queue[0]",
    ]);
    const last = names.indexOf("queue 2 length");
    assert.deepEqual(names.slice(last, last + 3), ["queue 2 length", "queue 2[0]", "queue 2[1]"]);
  }
});
