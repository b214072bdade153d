// The epidemic and the queue, beside what theory says of them.
import assert from "node:assert/strict";
import queue from "../../docs/examples/queue.ts";
import epidemic from "../../docs/examples/epidemic.ts";
import { batch, choose, play, reduce, start } from "../../mod.ts";

/** Asserts that each measure's mean is within four standard errors of its known value. */
async function assertMeans(game, { known, ...options }): Promise<void> {
  const runs = await Array.fromAsync(batch(game, options));
  for (const [name, value] of Object.entries(known)) {
    const values = runs.map(({ measures }) => measures[name]);
    const mean = values.reduce((sum, x) => sum + x) / runs.length;
    const squares = values.reduce((sum, x) => sum + (x - mean) ** 2, 0);
    const error = Math.sqrt(squares) / runs.length;
    assert.ok(error < 0.02 * value, `${name} is too noisy to tell: ${error}`);
    assert.ok(Math.abs(mean - value) < 4 * error, `${name} is ${mean} ± ${error}, not ${value}`);
  }
}

Deno.test("one clerk gives the M/M/1 queue's known values", async () => {
  // With the load r = 0.75: r * 0.75 / (1 - r) minutes in the line, and r / (1 - r) customers.
  await assertMeans(queue, { runs: 150, known: { wait: 2.25, customers: 3, busy: 0.75 } });
});

Deno.test("two clerks with room for one give the M/M/2/3 queue's known values", async () => {
  // 0 to 3 customers are there in the proportions 1 : 2 : 2 : 2, so 2 in 7 arrivals are turned away.
  const known = { wait: 2 / 5, customers: 12 / 7, busy: 5 / 7, turned_away: 2000 * 2 / 7 };
  await assertMeans(queue, { runs: 30, rules: { clerks: 2, room: 1, service: 2 }, known });
});

Deno.test("an epidemic on a random network reaches the share that percolation predicts", async () => {
  // A contact is infected before the recovery with the chance t, and a share z = 1 - (1 - first
  // share) exp(-contacts * t * z) falls ill: Newman, "Spread of epidemic disease on networks" (2002).
  const t = 0.1 / (1 - 0.9 * 0.8);
  let z = 1;
  for (let i = 0; i < 100; i++) z = 1 - 0.99 * Math.exp(-6 * t * z);
  const rules = { network: "random", people: 2000, firstCases: 20 };
  await assertMeans(epidemic, { runs: 25, rules, known: { infected: z } });
});

Deno.test("an epidemic goes one step a day along the user's own edges", async () => {
  const edges = ["ab", "bc", "cd", "de", "ef", "fa"].map(([from, to]) => ({ from, to }));
  const rules = { edges, infection: 1, recovery: 1, firstCases: 1 };
  const { measures } = await play(epidemic, { seed: 1, rules });
  assert.deepEqual(measures, { ill: 0, infected: 1, peak: 2, days: 4 });
});

Deno.test("a network and a queue of events survive being saved as JSON at every tick", async () => {
  const cases = [
    [epidemic, { people: 30, network: "preferential" }],
    [queue, { warmUp: 5, minutes: 30, clerks: 3, service: 3 }],
  ];
  for (const [game, rules] of cases) {
    const options = { plugins: [game] };
    let { run } = start(game, { seed: 3, rules });
    while (!run.isOver) {
      run = JSON.parse(JSON.stringify(run));
      run = reduce(run, choose(run, options), options).run;
    }
    assert.ok(run.state.tick > 10);
    assert.deepEqual(run.measures, (await play(game, { seed: 3, rules })).measures);
  }
});
