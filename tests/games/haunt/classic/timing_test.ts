// A student's mark depends on the errors, so no right run may get one, however its threads stall.
import assert from "node:assert/strict";
import type { EventData } from "../../../../lib/engine/data.ts";
import type { Match } from "../../../../lib/engine/match.ts";
import { Simulation } from "../../../../lib/engine/simulation.ts";
import { seedStream, Stream } from "../../../../lib/engine/stream.ts";
import { classic } from "../../../../lib/games/haunt/classic/mod.ts";
import { threadedMatch } from "../../../../lib/threads/threaded_game.ts";
import { matchOf } from "../../../support/games.ts";
import { audit, classicLogsOf, type Files } from "../../../support/logs.ts";

const SEEDS = Number(Deno.env.get("SEEDS") ?? 25);

/** One turn at a time, by threads of which some get a hundred times the turns of others. */
function playUnfairly(match: Match, seed: number, random: Stream): EventData[] {
  const events: EventData[] = [];
  const simulation = new Simulation(match, seed, { sink: (event) => events.push(event) });
  const pace = () => Array.from({ length: match.actors }, () => 10 ** random.draw(3));
  let paces = pace();
  for (let tries = 0; !simulation.isOver && tries < 1e6; tries++) {
    if (random.draw(500) === 0) paces = pace();
    const actor = random.draw(match.actors);
    const { state, streams } = simulation;
    if (random.draw(paces[actor]) > 0 || !match.isInPlay(state, actor)) continue;
    const choices = new Array(match.actors).fill(null);
    simulation.apply(choices.with(actor, match.choose(state, actor, streams[actor])));
  }
  return events;
}

/** Logs in which each row is written at any time up to its thread's next deed, by a coarse clock. */
function logLate(events: readonly EventData[], random: Stream): Files {
  const files: Files = {};
  const deedsPerMs = [1, 3, 20][random.draw(3)];
  let timeMs = 0;
  const sink = classic.sink((name, row) => {
    files[name] = (files[name] ?? "") + row.replace(/\d+/, String(1_798_175_990_001 + timeMs));
  }, {});
  events.forEach((event, at) => {
    const next = events.findIndex(({ id }, later) => later > at && id === event.id);
    const slack = (next < 0 ? events.length : next) - at;
    timeMs = Math.floor((at + [0, slack, random.draw(slack)][random.draw(3)]) / deedsPerMs);
    sink(event, 0);
  });
  return files;
}

const RULES = [
  {},
  { hunters: 12, capacity: 3 },
  { hunters: 3, capacity: 1, giveUp: 50 },
  { boredom: 40, fear: 30, ghostBoredom: 60, strategy: "methodical" },
  { house: [{ from: "Van", to: "Shed" }, { from: "Shed", to: "Loft" }], capacity: 2, giveUp: 0 },
];

for (const rules of RULES) {
  Deno.test(`a right run gets no error, however late it is logged: ${JSON.stringify(rules)}`, () => {
    const match = matchOf("haunt", rules);
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = new Stream(seedStream(seed, 0, 0));
      const found = audit(logLate(playUnfairly(match, seed, random), random), rules);
      // These two go by the times as logged.
      assert.deepEqual(
        found.filter(({ code }) => !/overfull|lingering-ghost/.test(code)),
        [],
        `seed ${seed}`,
      );
    }
  });
}

async function threadedLogs(rules: object, locks: string) {
  const match = await threadedMatch(matchOf("haunt", rules, { threads: "seeded", locks }));
  return Array.from({ length: SEEDS / 5 }, (_, seed) => classicLogsOf(match, seed));
}

Deno.test("our own threads get no finding under ordered locks", async () => {
  for (const { strategy: _, ...rules } of RULES) {
    for (const logs of await threadedLogs(rules, "ordered")) {
      assert.deepEqual(audit(logs, rules), []);
    }
  }
});

Deno.test("three hunters who race into a room for 2 make it overfull", async () => {
  const rules = { house: [{ from: "Van", to: "Shed" }], hunters: 3, capacity: 2 };
  const match = await threadedMatch(matchOf("haunt", rules, { threads: "seeded", locks: "none" }));
  const found = Array.from({ length: 30 }, (_, seed) => audit(classicLogsOf(match, seed), rules));
  const crowd = found.flat().find(({ code }) => code === "overfull");
  assert.match(crowd!.message, /enters Shed, which then holds 3 hunters, but its capacity is 2/);
});
