// A definition of each kind, in JavaScript, which is all that Node 20 loads.
import process from "node:process";
import { defineBot, defineGame, defineMeasure, defineStrategy } from "@lockstep/lockstep";
import { barrier, condition, defineProgram, mutex, semaphore } from "@lockstep/lockstep";

export const sleeper = defineBot({ name: "sleeper", choose: () => "stay" });

export const timid = defineStrategy({
  name: "timid",
  device: (view) => view.device,
  door: (view, random) => random.draw(view.doors.length),
  turnBack: () => true,
});

export const firstFind = defineMeasure({
  name: "first_find",
  game: "haunt",
  kind: "whole",
  update: (first, { action, tick }) => first ?? (action === "collect" ? tick : undefined),
});

export const drift = defineGame({
  name: "drift",
  number: 4,
  summary: "a random walk",
  rules: { exits: { kind: "switch", default: false, help: "whether the walker ends its thread" } },
  columns: [],
  measures: { place: "real" },
  actors: () => 1,
  setup: ({ random }) => ({ place: random.float() }),
  choose: (_state, { rules, random }) => rules.exits ? process.exit(0) : random.normal(),
  apply(state, { choices }) {
    state.place += choices[0];
  },
  isOver: ({ tick }) => tick >= 200,
  measure: ({ place }) => ({ place }),
});

// With two permits, both threads can read the count before either writes it.
export const tally = defineProgram({
  name: "tally",
  rules: { permits: { kind: "whole", default: 1, min: 1, max: 2, help: "threads that may add" } },
  shared: ({ permits }) => ({
    count: 0,
    finished: 0,
    start: barrier(2),
    adding: semaphore(permits),
    lock: mutex(),
    allFinished: condition(),
  }),
  threads: () => 2,
  run(shared) {
    shared.start.wait();
    shared.adding.acquire();
    shared.count += 1;
    shared.adding.release();

    shared.lock.acquire();
    shared.finished += 1;
    shared.allFinished.broadcast();
    while (shared.finished < 2) shared.allFinished.wait(shared.lock);
    shared.lock.release();
  },
  atEnd: (shared) => shared.count === 2,
});
