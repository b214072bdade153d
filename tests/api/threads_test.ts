import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import scout from "../../docs/examples/scout.ts";
import { explore, play, toCsv } from "../../mod.ts";
import { cli, inTempFolder } from "../support/cli.ts";

// The ghost and the hunter each lock their own room, and then want the other's.
const SHED = {
  seed: 1,
  rules: { hunters: 1, house: [{ from: "Van", to: "Shed" }] },
  locks: "unordered",
};

Deno.test("explore gives a deadlock as plain data, and play follows its schedule", () =>
  inTempFolder(async (out) => {
    const found = await explore("haunt", { ...SHED, out });
    assert.deepEqual(JSON.parse(JSON.stringify(found)), found);
    assert.deepEqual([found.verdict, found.steps], ["deadlock", 2]);
    const { schedule, threads, steps, waits, isShortest } = found.fault;
    assert.deepEqual([schedule, isShortest], ["0x1.1x1", true]);
    assert.deepEqual(threads, [{ id: 0, name: "The ghost" }, { id: 1, name: "Hunter 1" }]);
    assert.deepEqual(steps.map(({ thread, text }) => [thread, text]), [
      [0, "lock Shed"],
      [1, "lock Van"],
    ]);
    assert.deepEqual(waits, [{ thread: 0, target: "Van" }, { thread: 1, target: "Shed" }]);

    const { fault, measures, events } = await play("haunt", {
      ...SHED,
      threads: "seeded",
      schedule,
    });
    assert.deepEqual([fault.verdict, fault.tick, measures.deadlocked], ["deadlock", 0, 1]);
    assert.deepEqual(found.written, [`${out}/haunt.csv`]);
    assert.equal(toCsv(events), Deno.readTextFileSync(found.written[0]));
    await assert.rejects(explore("haunt", { ...SHED, out }), /exists\. Give force to replace/);
  }));

Deno.test("explore marks the two steps of a race", async () => {
  const asked = { seed: 1, rules: { size: 3 }, locks: "none" };
  const { verdict, fault } = await explore("collect", asked);
  const racing = fault.steps.filter(({ isRacing }) => isRacing);
  assert.deepEqual([verdict, racing.length, fault.waits], ["race", 2, []]);
  assert.notEqual(racing[0].thread, racing[1].thread);
  const again = await play("collect", { ...asked, threads: "seeded", schedule: fault.schedule });
  assert.ok(again.fault.message.includes(fault.harm[0]));
});

Deno.test("explore says what it covered, in a program's names, and writes nothing", () =>
  inTempFolder(async (out) => {
    const asked = { seed: 1, locks: "none", maxStates: 3_000, out };
    const open = await explore("collect", asked);
    assert.deepEqual([open.verdict, open.turns, open.fault], ["unfinished", 2, undefined]);
    assert.match(open.notes[0], /locks: "none".* give turns: 2\..* more maxStates\.$/);
    const bounded = await explore("collect", { ...asked, turns: 1 });
    assert.deepEqual([bounded.verdict, bounded.turns, bounded.written], ["safe", 1, []]);
    assert.match(bounded.notes[1], /go wrong: try more turns, or \{ size: 3/);
    assert.deepEqual([...Deno.readDirSync(out)], []);
  }));

Deno.test("explore reports its progress, and a signal stops it", async () => {
  const stop = new AbortController();
  const states = [];
  const exploring = explore("haunt", {
    seed: 1,
    signal: stop.signal,
    onProgress(progress) {
      if (states.push(progress.states) === 2) stop.abort(new Error("no more"));
    },
  });
  await assert.rejects(exploring, /no more/);
  assert.ok(states.length === 2 && states[0] === 0 && states[1] > 0, String(states));
});

Deno.test("a fault whose log cannot be written is still told", () =>
  inTempFolder(async (out) => {
    Deno.mkdirSync(`${out}/haunt.csv.partial`);
    await assert.rejects(
      explore("haunt", { ...SHED, out, force: true }),
      /Cannot write .*\nThe search found a deadlock, which schedule: "0x1.1x1" plays again/,
    );
  }));

Deno.test("play gives and writes the rows that run writes", () =>
  inTempFolder(async (cwd) => {
    const flags = "--seed 3 --hunters 2 --threads seeded --rows ticks --classic --start 2024-10-31";
    assert.equal((await cli(`haunt ${flags} --out typed`, { cwd })).code, 0);
    const typed = (name) => Deno.readTextFileSync(`${cwd}/typed/${name}`);
    const start = "2024-10-31";
    const { events, ticks, classic, written, fault, notes } = await play("haunt", {
      seed: 3,
      rules: { hunters: 2 },
      threads: "seeded",
      rows: "ticks",
      classic: true,
      start,
      out: `${cwd}/called`,
    });
    assert.deepEqual([fault, notes], [undefined, undefined]);
    assert.equal(toCsv(events, { start }), typed("haunt.csv"));
    assert.deepEqual(
      ticks.map(({ tick, measures }) => [3, tick, ...Object.values(measures)].join()),
      typed("haunt_ticks.csv").trimEnd().split("\n").slice(1),
    );
    assert.equal(Object.keys(classic).length, 3);
    for (const [name, text] of Object.entries(classic)) assert.equal(text, typed(name));
    const names = ["haunt.csv", "haunt_ticks.csv", ...Object.keys(classic)];
    assert.deepEqual(written, names.map((name) => `${cwd}/called/${name}`));
    assert.deepEqual(written.map((path) => Deno.readTextFileSync(path)), names.map(typed));

    const plain = await play("haunt", { seed: 3, out: `${cwd}/called`, force: true });
    assert.match(plain.notes[0], /^Still there from an earlier run: .*haunt_ticks\.csv/);
  }));

Deno.test("play says that wrong locks were only lucky", async () => {
  const rules = { maxTicks: 1, itemPercent: 100 };
  const { fault, notes } = await play("collect", {
    seed: 1,
    rules,
    threads: "seeded",
    locks: "none",
  });
  assert.equal(fault, undefined);
  assert.deepEqual(notes, [
    "The race broke nothing this time. That was luck: try another seed, or with { size: 3 }.",
  ]);
});

Deno.test("a deadlock of free threads is a result, whose log has no end", () =>
  inTempFolder(async (out) => {
    const rules = { ...SHED.rules, hunters: 12, boredom: 10_000, fear: 10_000 };
    for (let seed = 0; seed < 50; seed++) {
      const run = await play("haunt", { ...SHED, seed, rules, threads: "free", out, force: true });
      if (run.fault === undefined) continue;
      assert.deepEqual([run.fault.verdict, run.events.at(-1).action], ["deadlock", "wait"]);
      assert.deepEqual([run.written, existsSync(`${out}/haunt.csv.lock`)], [[], false]);
      assert.match(run.notes[0], /^The rows so far are in /);
      assert.equal(toCsv(run.events), Deno.readTextFileSync(`${out}/haunt.csv.partial`));
      return;
    }
    assert.fail("no run deadlocked");
  }));

Deno.test("free threads cannot be sent a definition", () =>
  assert.rejects(
    play("haunt", { seed: 1, threads: "free", plugins: [scout] }),
    /^InputError: threads: "free" needs workers, and they cannot be sent a definition/,
  ));
