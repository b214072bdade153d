import assert from "node:assert/strict";
import commons from "../../docs/examples/commons.ts";
import scout from "../../docs/examples/scout.ts";
import * as library from "../../mod.ts";
import { batch, choose, play, reduce, start, toCsv } from "../../mod.ts";
import { cliOutput, ROOT } from "../support/cli.ts";

const COMMONS_URL = new URL("../../docs/examples/commons.ts", import.meta.url);

Deno.test("the library exports what was released, and only what the manual uses", async () => {
  const exported = [
    ...["EntryError", "Space", "ask", "batch", "check", "choose", "compare"],
    ...["defineBot", "defineGame", "defineMeasure", "defineStrategy"],
    ...["effects", "explore", "find", "gridNeighbours", "merge", "play", "reduce", "report"],
    ...["start", "summarize", "toCsv", "tournament", "tune"],
    ...["addLink", "linksOf", "networkFromEdges", "removeLink"],
    ...["preferentialNetwork", "randomNetwork", "smallWorldNetwork"],
    ...["cancelEvent", "newEventQueue", "nextEventTime", "pendingEvents", "scheduleEvent"],
    ...["takeEvent", "takeEventsUntil"],
    ...["barrier", "condition", "defineProgram", "mutex", "semaphore"],
  ];
  assert.deepEqual(Object.keys(library), exported.sort());
  const read = (path: string) => Deno.readTextFile(ROOT + path);
  const pages = ["library", "plugins", "networks", "event_queue", "programs"];
  const manual = (await Promise.all(pages.map((page) => read(`docs/${page}.md`)))).join("");
  for (const [, names] of (await read("mod.ts")).matchAll(/^export (?:type )?\{(.*?)\}/gms)) {
    for (const name of names.match(/\w+/g)!) assert.match(manual, new RegExp(`\`${name}\\b`));
  }
});

Deno.test("toCsv gives the command line's bytes, for several games too", async () => {
  const games = ["continents", "collect", "haunt"];
  const runs = await Promise.all(games.map((game) => play(game, { seed: 42 })));
  assert.equal(
    toCsv(runs.flatMap(({ events }) => events), { start: new Date(86_400_000) }),
    await cliOutput("--seed 42 --threads none --start 1970-01-02"),
  );
});

Deno.test("rules and options are validated as on the command line", async () => {
  await assert.rejects(play("haunt", { seed: 1, rules: { hunters: 0 } }), /from 1 to 256, not 0/);
  await assert.rejects(play("hunt", { seed: 1 }), /Did you mean haunt/);
  await assert.rejects(play("haunt", { seed: 1.5 }), /The seed must be a whole number/);
  await assert.rejects(play("haunt", { seed: 1, hunters: 2 }), /no option "hunters"/);
  await assert.rejects(
    play("haunt", { seed: 1, rules: { team: [{}] } }),
    /team, entry 1: a hunter/,
  );
  await assert.rejects(
    play(commons, { seed: 1, threads: "lockstep" }),
    /cannot be sent a definition/,
  );
  const team = [{ name: "a", devise: "emf" }];
  await assert.rejects(play("haunt", { seed: 1, rules: { team } }), /Did you mean device/);
  await assert.rejects(batch(commons, { jobs: 2 }).next(), /cannot be sent a definition/);
  await assert.rejects(batch("haunt", { vary: { fear: [0] } }).next(), /from 1 to 10,000/);
  assert.throws(() => start("haunt", { seed: 1, plugins: ["a.ts"] }), /must be a definition/);
});

Deno.test("stepping a saved run gives the events of playing it, with plug-ins too", async () => {
  const plugins = [scout, commons];
  for (const [game, rules] of [["haunt", { strategy: "scout" }], [commons, { boats: 2 }]]) {
    let { run, events } = start(game, { seed: 5, rules, plugins });
    while (!run.isOver) {
      if (run.state.tick % 3 === 0) run = JSON.parse(JSON.stringify(run));
      const step = reduce(run, choose(run, { plugins }), { plugins });
      events = [...events, ...step.events];
      run = step.run;
    }
    assert.deepEqual(
      { measures: run.measures, events },
      await play(game, { seed: 5, rules, plugins }),
    );
    assert.throws(() => choose(run, { plugins }), /The run ended at tick/);
  }
});

Deno.test("choices for another tick are refused", () => {
  const { run } = start("haunt", { seed: 1 });
  const choices = choose(run);
  assert.throws(() => reduce(reduce(run, choices).run, choices), /for tick 2, not for tick 1/);
});

Deno.test("a batch yields what each seed gives alone, on workers or off", async () => {
  const options = { runs: 3, firstSeed: 7, vary: { boats: [1, 9] } };
  const expected = [];
  for (const boats of [1, 9]) {
    for (const seed of [7, 8, 9]) {
      const { measures } = await play(commons, { seed, rules: { boats } });
      expected.push({ seed, rules: { boats }, measures });
    }
  }
  assert.deepEqual(await Array.fromAsync(batch(commons, options)), expected);
  const onWorkers = batch(commons, { ...options, jobs: 2, plugins: [COMMONS_URL] });
  assert.deepEqual(await Array.fromAsync(onWorkers), expected);
});

Deno.test("a signal stops a batch and a run on workers", async () => {
  const stop = new AbortController();
  const { signal } = stop;
  const playing = play("continents", {
    seed: 1,
    rules: { epochs: 1e6 },
    threads: "lockstep",
    signal,
  });
  playing.catch(() => {});
  await assert.rejects(async () => {
    for await (const _ of batch("haunt", { runs: 1e12, jobs: 1, signal })) {
      stop.abort(new Error("no more"));
    }
  }, /no more/);
  await assert.rejects(playing, /no more/);
});

Deno.test("a slip in the arguments is an InputError that names it", async () => {
  const { choose, defineBot, play, reduce, start, toCsv } = library;
  const step = start("haunt", { seed: 1 });
  const { run } = step;
  const choicesOf = (game, seed) => choose(start(game, { seed }).run);
  const slips = [
    [() => reduce(run, choicesOf("haunt", 2)), /the choices are for haunt with the seed 2/],
    [() => reduce(run, choicesOf("collect", 1)), /the choices are for collect/],
    [() => reduce(run), /needs what choose returned/],
    [() => choose(step), /step\.run/],
    [() => choose({ ...run, state: {} }), /not a run/],
    [() => play("haunt", { seed: 1, rules: new Map([["hunters", 1]]) }), /rules must .* a Map/],
    [() => play("haunt", { seed: 1n }), /not 1n/],
    [() => play("haunt", { seed: 1, plugins: "mine.ts" }), /plugins must be a list/],
    [() => play("haunt", { seed: 1, signal: new AbortController() }), /must be an AbortSignal/],
    [() => toCsv(step), /needs a list of events/],
    [() => toCsv([null]), /Item 0 of the events/],
    [() => defineBot(), /made from an object/],
  ];
  for (const [slip, message] of slips) {
    await assert.rejects(async () => await slip(), { name: "InputError", message });
  }
});
