// Logs with steps: what they hold, and what check makes of them.
import assert from "node:assert/strict";
import { replay } from "../../lib/check/events/replay.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import { EventReader } from "../../lib/input/log/event_reader.ts";
import { StartReader } from "../../lib/input/log/start_reader.ts";
import { CATALOG } from "../support/games.ts";
import { edited, linesOf } from "../support/logs.ts";
import { play } from "./support.ts";

const PAIR = { game: "haunt", hunters: 2, boredom: 3, ghostBoredom: 3 };
const DEADLOCK = { ...PAIR, locks: "unordered", schedule: "1x15.2x1" };
const RACE = { ...PAIR, locks: "none", schedule: "1x5.2x5.1x1.2x1" };

async function verdictOn(text: string): Promise<string> {
  const log = EventReader.open(linesOf(text))!;
  const stop = await replay(log, await new StartReader(log, CATALOG).read(log.peek()!));
  return stop === undefined ? "clean" : `${stop.line} ${stop.code}: ${stop.message}`;
}

/** The log that free threads write, if they take the same steps. */
function asFree(log: string): string {
  return log.replace(/""seeded""(,""locks"":""\w+"")[^}]*/, '""free""$1')
    .replace(/^.*""deadlocked"":1.*\n/m, "").replace(/,""raced"":\d,""deadlocked"":0/, "");
}

Deno.test("the seed's own stream picks among the threads that can step", async () => {
  // With no locks all three can, for as long as all are in play. The stream follows the actors'.
  const { rows } = await play({ ...PAIR, seed: 9, locks: "none" });
  const stream = new Stream(seedStream(9, 3, 4));
  const steps = rows.filter(({ role }) => role === "thread");
  for (const { id } of steps.slice(0, 20)) assert.equal(id, stream.draw(3));
});

Deno.test("a deadlock's log has each step, the waits and the measures", async () => {
  const { rows } = await play(DEADLOCK);
  assert.match(
    `${rows[0].detail}`,
    /"threads":"seeded","locks":"unordered","schedule":"1x15.2x1"}$/,
  );
  assert.deepEqual(
    rows.slice(4, -1).map(({ tick, id, action, detail = "" }) =>
      `${tick} ${id} ${action} ${detail}`
    ),
    [
      "0 1 lock Van",
      "0 1 lock Hallway",
      "0 1 lock case file",
      "0 1 read Van ghost = no",
      "0 1 read case file = none",
      "0 1 read Van clues = none",
      "0 1 read Hallway count = 0",
      "0 1 read Van count = 2",
      "0 1 write Van count = 1",
      "0 1 read Hallway count = 0",
      "0 1 write Hallway count = 1",
      "1 1 move ",
      "1 1 unlock case file",
      "1 1 unlock Hallway",
      "1 1 unlock Van",
      "1 1 lock Hallway",
      "1 2 lock Van",
      "1 1 wait Van",
      "1 2 wait Hallway",
    ],
  );
  assert.match(`${rows.at(-1)!.detail}`, /"ticks":1,.*"raced":0,"deadlocked":1}$/);
});

Deno.test("check finds in a log the fault that its run told of, at the same tick", async () => {
  const [{ log: stuck }, { log: raced }, { log: right }] = await Promise.all(
    [DEADLOCK, RACE, PAIR].map(play),
  );
  const cycle =
    'Deadlock after tick 1. Hunter 1 holds "Hallway" and waits for "Van". Hunter 2 holds';
  assert.ok((await verdictOn(stuck)).startsWith(`25 deadlock: ${cycle}`));
  assert.ok((await verdictOn(asFree(stuck))).startsWith(`24 unfinished: ${cycle}`));
  for (const form of [String, asFree]) {
    assert.match(
      await verdictOn(form(raced)),
      /^17 race: Tick 0: "Van" counted 1 .* Step 11, .* Step 12, /,
    );
    assert.equal(await verdictOn(form(right)), "clean");
  }
});

Deno.test("a log without steps stops after the last tick that it has", async () => {
  const old = Deno.readTextFileSync(
    new URL("../fixtures/logs/format_1/haunt_free.csv", import.meta.url),
  );
  assert.match(
    await verdictOn(edited(old, (lines) => lines.length = 7)),
    /^7 unfinished: .* after tick 2,/,
  );
});

Deno.test("a step that is changed, dropped or impossible is found on its line", async () => {
  const { log } = await play(DEADLOCK);
  for (const form of [String, asFree]) {
    const verdictAfter = (change: (lines: string[]) => unknown) =>
      verdictOn(edited(form(log), change));
    assert.match(
      await verdictAfter((lines) => lines[12] = lines[12].replace("= 2", "= 3")),
      /^13 differs/,
    );
    assert.match(await verdictAfter((lines) => lines.splice(6, 1)), /^7 differs/);
    assert.match(
      await verdictAfter((lines) => lines[6] = lines[6].replace("thread,1", "thread,2")),
      /^7 differs/,
    );
    assert.match(await verdictAfter((lines) => lines.length = 10), /^10 unfinished/);
  }
  assert.match(
    await verdictOn(edited(asFree(log), (lines) => lines.push(lines[20]))),
    /^25 differs: the threads are deadlocked/,
  );
});

Deno.test("a start row with locks or a schedule that cannot have been is refused", async () => {
  const { log } = await play(DEADLOCK);
  assert.match(
    await verdictOn(log.replace("unordered", "queues")),
    /^2 differs: .*locks cannot be "queues"/,
  );
  assert.match(
    await verdictOn(log.replace("1x15.2x1", "1x1.2x1")),
    /^2 differs: .* which must wait/,
  );
  await assert.rejects(
    verdictOn(log.replace('""steps"":true,', "")),
    /the steps undefined do not go/,
  );
  await assert.rejects(
    verdictOn(log.replace('""seeded""', '""free""')),
    /the schedule .* does not go/,
  );
  await assert.rejects(
    verdictOn(log.replace('""seeded""', '""green""')),
    /is never played with the threads "green"/,
  );
});
