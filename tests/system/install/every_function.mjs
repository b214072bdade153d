// Uses every function of the library, and prints what each gives. Deno and Node must agree.
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { batch, choose, play, reduce, start, summarize, toCsv } from "@lockstep/lockstep";
import { effects, find, gridNeighbours, Space, tournament, tune } from "@lockstep/lockstep";
import { drift, firstFind, sleeper, timid } from "./plugin.mjs";

const plugins = [new URL("plugin.mjs", import.meta.url)];

function show(name, value) {
  const text = JSON.stringify(value), hash = createHash("sha256").update(text).digest("hex");
  console.log(name, text.length, hash);
}

async function all(runs) {
  const rows = [];
  for await (const run of runs) rows.push(run);
  return rows;
}

for (const game of ["continents", "collect", "haunt"]) {
  for (const threads of ["none", "lockstep"]) {
    show(`play ${game} ${threads}`, toCsv((await play(game, { seed: 42, threads })).events));
  }
  show(`batch ${game}`, await all(batch(game, { runs: 300 })));
  const { run } = start(game, { seed: 7 });
  show(`reduce ${game}`, reduce(run, choose(run)));
}

const players = [["haunt", { strategy: "timid" }], ["collect", { bots: "sleeper+greedy" }], [
  drift,
  {},
]];
for (const [game, rules] of players) {
  show("play by path", await play(game, { seed: 1, rules, plugins, threads: "lockstep" }));
  show("batch by path", await all(batch(game, { runs: 50, rules, plugins, jobs: 2 })));
  const definitions = [firstFind, sleeper, timid];
  show("batch of definitions", await all(batch(game, { runs: 50, rules, plugins: definitions })));
}

// An edit to what a plug-in imports reaches the next batch, though its workers are waiting.
const scratch = mkdtempSync("edited-");
const moveUrl = pathToFileURL(`${scratch}/move.mjs`);
writeFileSync(
  `${scratch}/bot.mjs`,
  `import move from "${moveUrl}"; export default { kind: "bot", name: "one", choose: () => move };`,
);
for (const move of ["stay", "right"]) {
  writeFileSync(moveUrl, `export default "${move}";`);
  const edited = { runs: 20, rules: { bots: "one+greedy" }, plugins: [`${scratch}/bot.mjs`] };
  show(`batch after an edit to ${move}`, await all(batch("collect", edited)));
}
rmSync(scratch, { recursive: true });

const compared = { vary: { hunters: [2, 4] }, baseline: { hunters: 2 } };
show("summarize", await summarize("haunt", { ...compared, runs: 300 }));
show("summarize reals", await summarize(drift, { runs: 50 }));

const points = Array.from({ length: 50 }, (_, i) => ({ x: i * 0.37 % 10, y: i * 0.91 % 10 }));
show("Space", new Space(points, { width: 10, radius: 2 }).near(points[0]));
show("gridNeighbours", gridNeighbours({ width: 5, wraps: true })(0));

const vary = { boredom: { from: 5, to: 50 }, hunters: [2, 4] };
show("tune", await tune("haunt", { vary, target: { solved: 0.5 }, budget: 2_000, runs: 200 }));
show("effects", await effects("haunt", { vary, measure: "ticks", budget: 2_000 }));
show("find", await find("haunt", { where: ["solved=1", "left_afraid>=2"] }));
show("tournament", await tournament("collect", { bots: ["sleeper", "greedy"], runs: 9, plugins }));

const failures = [
  () => play("haunt", { seed: 1, plugins: ["missing.mjs"] }),
  () => play(drift, { seed: 1, rules: { exits: true }, plugins, threads: "lockstep" }),
  () => all(batch("haunt", { runs: 1e9, signal: AbortSignal.timeout(50) })),
];
for (const fail of failures) console.log(await fail().catch(({ name }) => name));

// Neither a batch that is dropped nor the workers that wait for the next may keep the process alive.
await batch("haunt", { runs: 1e9 }).next();
