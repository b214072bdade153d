import assert from "node:assert/strict";
import { collectInto, type GameEvent } from "../../lib/engine/reducer.ts";
import type { GivenRules } from "../../lib/engine/rule_spec.ts";
import type { Direction } from "../../lib/engine/keyboard.ts";
import * as keyboard from "../../lib/games/collect/keyboard/mod.ts";
import { LiveGame } from "../../lib/play/live_game.ts";
import { matchOf } from "../support/games.ts";

const STOP = new Error("stop");

/** What a script can do just before a beat. */
interface Desk {
  size: { columns: number; rows: number };
  press(seat: number, move: Direction): void;
  pause(): void;
  rematch(): void;
  stop(): void;
}

/** Plays a game with no clock. The script is called before each beat, which count from 1. */
async function play(
  script: (beat: number, desk: Desk) => void,
  { rules = {} as GivenRules, humans = [1, 2], botPace = 8 },
) {
  const events: GameEvent[] = [];
  const frames: string[] = [];
  const stopper = new AbortController();
  const sinkFor = (seed: number) => collectInto(events, { game: "collect", seed });
  const match = matchOf("collect", { size: 3, itemPercent: 100, ...rules }, { humans, botPace });
  const game = new LiveGame(match, { keyboard, seed: 1, sinkFor });
  let beats = 0;
  const desk: Desk = {
    size: { columns: 80, rows: 24 },
    press: (seat, move) => game.press({ seat, move }, 1_000 * beats),
    pause: () => game.press("pause", 1_000 * beats),
    rematch: () => game.press("rematch", 1_000 * beats),
    stop: () => stopper.abort(STOP),
  };
  const write = (text: string) => frames.push(text);
  await game.play({ paint: (_style, text) => text, size: () => desk.size, write }, {
    signal: stopper.signal,
    nextBeat() {
      assert(beats < 1_000, "the game never ends");
      return Promise.resolve(script(++beats, desk));
    },
  }).catch((error) => assert.equal(error, STOP));
  const messages = (id: number) =>
    events.filter((event) => event.id === id && ["move", "stay"].includes(event.action))
      .map(({ detail }) => detail === "stay" ? "." : String(detail)[0]).join("");
  return { game, events, frames, beats, messages };
}

/** Player 1 takes four of the seven items, and player 2 the rest. */
function race(beat: number, { press }: Desk): void {
  const first = (["right", "right", "down", "left"] as const)[beat - 1];
  const second = (["left", "left", "up"] as const)[beat - 1];
  if (first) press(0, first);
  if (second) press(1, second);
}

Deno.test("two people finish a game, and each key is on the screen after one beat", async () => {
  const { game, events, frames, messages } = await play(race, {});
  assert.deepEqual([messages(1), messages(2)], ["rrdl", "llu."]);
  assert.match(frames[1], /│ \.\[1\]\* │.*│ \*\[2\]\. │/);
  assert.match(frames[4], /Items left +0 of 7.*Player 1 wins by 1\./);
  assert.equal(game.isOver, true);
  assert.equal(events.at(-1)?.action, "end");
});

Deno.test("after three seconds bots start at their pace, and an idle person stays", async () => {
  const { frames, messages } = await play(() => {}, { rules: { maxTicks: 17 }, humans: [1] });
  const firstWith = (text: string) => frames.findIndex((frame) => frame.includes(text));
  assert.deepEqual(["ready: 3", "ready: 2", "ready: 1", "Go!"].map(firstWith), [0, 20, 40, 60]);
  assert.equal(messages(1), ".".repeat(17));
  assert.match(messages(2), /^\.{7}[ul]\.{7}[udlr]\.$/);
  assert.match(frames.join(""), /Player 2 wins by 2\..*Time is up\./);
});

Deno.test("a lone player steers with WASD too, and the bot in the second seat is left alone", async () => {
  const script = (beat: number, { press }: Desk) => press(beat % 2, beat % 2 ? "down" : "right");
  const { messages, frames } = await play(script, { rules: { maxTicks: 3 }, humans: [1] });
  assert.deepEqual([messages(1), messages(2)], ["drd", "..."]);
  assert.match(frames[0], /Arrows or W A S D player 1/);
});

Deno.test("the end stays up for ten seconds, and counts them down", async () => {
  const { beats, frames } = await play((_beat, { press }) => press(0, "up"), {
    rules: { maxTicks: 1 },
  });
  assert.equal(beats, 1 + 200);
  assert.match(frames[1], /r rematch \(10\)/);
  assert.match(frames[181], /r rematch \(1\)/);
});

Deno.test("r starts the next seed's game once a game is over, and not before", async () => {
  const { events, frames, messages } = await play((beat, desk) => {
    if (beat === 1 || beat === 12) desk.press(0, beat === 1 ? "right" : "down");
    if (beat === 2 || beat === 10) desk.rematch();
  }, { rules: { maxTicks: 3 } });
  const ends = events.filter(({ role }) => role === "game");
  assert.deepEqual(ends.map(({ action, seed }) => `${action} ${seed}`), [
    "start 1",
    "end 1",
    "start 2",
    "end 2",
  ]);
  assert.equal(messages(1), "r..d..");
  assert.match(frames[10], /seed 2.*Get ready: 3/);
});

Deno.test("a pause plays no tick and keeps no key", async () => {
  const { messages } = await play((beat, { press, pause, stop }) => {
    if (beat === 1) press(0, "right"), press(0, "down");
    if (beat === 2 || beat === 90) pause();
    if (beat === 50) press(0, "left");
    if (beat === 92) stop();
  }, {});
  assert.equal(messages(1), "r..");
});

Deno.test("a terminal that shrinks pauses the game until it is large again and p is pressed", async () => {
  const { frames, messages } = await play((beat, desk) => {
    if (beat === 1) desk.press(0, "right");
    if (beat === 2) desk.size = { columns: 80, rows: 10 };
    if (beat === 4 || beat === 9) desk.pause();
    if (beat === 6) desk.size = { columns: 100, rows: 30 };
    if (beat === 10) desk.stop();
  }, {});
  assert.match(frames[2], /Paused\. The terminal is too small/);
  assert.match(frames[6], /\.\[1\]\*.*Press p to carry on/);
  assert.equal(messages(1), "r.");
});

Deno.test("a game that is stopped ends on a whole tick, without an end event", async () => {
  const script = (beat: number, desk: Desk) => beat < 3 ? race(beat, desk) : desk.stop();
  const { game, events, messages } = await play(script, {});
  assert.deepEqual([messages(1), messages(2), game.isOver], ["rr", "ll", false]);
  assert.equal(events.at(-1)?.action, "collect");
});
