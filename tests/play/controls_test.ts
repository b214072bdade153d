import assert from "node:assert/strict";
import type { Direction } from "../../lib/engine/keyboard.ts";
import { Controls } from "../../lib/play/controls.ts";

type Press = [atMs: number, seat: number, move: Direction];

/** Each person's steps in ticks at 50, 100, ... ms: a move's first letter, or `.` for none. */
function stepsOf(presses: Press[], ticks: number): string[] {
  const controls = new Controls(2);
  const steps = ["", ""];
  const waiting = presses.toSorted(([a], [b]) => a - b);
  for (let tick = 1; tick <= ticks; tick++) {
    while (waiting.length > 0 && waiting[0][0] < 50 * tick) {
      const [atMs, seat, move] = waiting.shift()!;
      controls.press({ seat, move }, atMs);
    }
    controls.take().forEach((move, seat) => steps[seat] += move?.[0] ?? ".");
  }
  return steps;
}

/** A key that repeats every 30 ms from `fromMs` to `toMs`. */
function held(seat: number, move: Direction, [fromMs, toMs]: number[]): Press[] {
  const length = Math.floor((toMs - fromMs) / 30) + 1;
  return Array.from({ length }, (_, i) => [fromMs + 30 * i, seat, move]);
}

Deno.test("two people who press at once both move in the next tick, one step each", () => {
  assert.deepEqual(stepsOf([[10, 0, "right"], [10, 1, "up"]], 3), ["r..", "u.."]);
});

Deno.test("taps within one tick are all played, in order", () => {
  const taps: Press[] = [[1, 0, "right"], [1, 0, "right"], [20, 0, "down"]];
  assert.deepEqual(stepsOf(taps, 4), ["rrd.", "...."]);
});

Deno.test("a held key steps every tick and stops with the tick after its last repeat", () => {
  assert.deepEqual(stepsOf(held(0, "right", [0, 480]), 13), ["rrrrrrrrrr...", "............."]);
});

Deno.test("a turn after a held key comes in the very next tick", () => {
  const [steps] = stepsOf([...held(0, "right", [0, 450]), [470, 0, "down"]], 12);
  assert.equal(steps, "rrrrrrrrrd..");
});

Deno.test("a flood of keys leaves three steps, of which the last is the newest key", () => {
  const flood = new Array<Press>(1_000).fill([5, 1, "left"]);
  assert.deepEqual(stepsOf([...flood, [5, 1, "up"]], 5), [".....", "llu.."]);
});

Deno.test("when a second held key cuts off the repeats of the first, both keep moving", () => {
  // The second key goes down at 310 ms, and repeats after the keyboard's delay.
  const second: Press[] = [[310, 1, "up"], ...held(1, "up", [560, 740])];
  assert.deepEqual(
    stepsOf([...held(0, "right", [0, 300]), ...second], 18),
    ["rrrrrrr....rrrr...", "......u....uuuu..."],
  );
});

Deno.test("a key that was cut off ends with its owner's next key, or after two seconds", () => {
  const both = [...held(0, "right", [0, 300]), ...held(1, "up", [310, 4_000])];
  assert.equal(stepsOf([...both, [520, 0, "down"]], 14)[0], "rrrrrrrrrrd...");
  assert.equal(stepsOf(both, 60)[0], "r".repeat(46) + ".".repeat(14));
});

Deno.test("a key that was tapped or let go never moves with the other person's keys", () => {
  const other = held(1, "up", [400, 700]);
  assert.equal(stepsOf([[390, 0, "right"], ...other], 12)[0], ".......r....");
  assert.equal(stepsOf([...held(0, "right", [0, 300]), ...other], 12)[0], "rrrrrrr.....");
});
