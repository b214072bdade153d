// Uses every function of the library, and prints what each gives. Deno and Node must agree.
import { createHash } from "node:crypto";
import fs from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { batch, choose, play, reduce, start, summarize, toCsv } from "@lockstep/lockstep";
import { ask, check, compare, explore, merge, report } from "@lockstep/lockstep";
import { effects, find, gridNeighbours, Space, tournament, tune } from "@lockstep/lockstep";
import { EntryError } from "@lockstep/lockstep";
import { kit } from "./kit.mjs";
import { drift, firstFind, sleeper, timid } from "./plugin.mjs";

const plugins = [new URL("plugin.mjs", import.meta.url)];

function show(name, value) {
  const text = JSON.stringify(value);
  const hash = createHash("sha256").update(text).digest("hex");
  console.log(name, text.length, hash);
}

/** Shows every file of a folder. */
function showFiles(folder) {
  for (const name of fs.readdirSync(folder).sort()) {
    show(`${folder}/${name}`, fs.readFileSync(`${folder}/${name}`, "latin1"));
  }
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
const scratch = fs.mkdtempSync("edited-");
const moveUrl = pathToFileURL(`${scratch}/move.mjs`);
fs.writeFileSync(
  `${scratch}/bot.mjs`,
  `import move from "${moveUrl}"; export default { kind: "bot", name: "one", choose: () => move };`,
);
for (const move of ["stay", "right"]) {
  fs.writeFileSync(moveUrl, `export default "${move}";`);
  const edited = { runs: 20, rules: { bots: "one+greedy" }, plugins: [`${scratch}/bot.mjs`] };
  show(`batch after an edit to ${move}`, await all(batch("collect", edited)));
}
fs.rmSync(scratch, { recursive: true });

const compared = { vary: { hunters: [2, 4] }, baseline: { hunters: 2 } };
show("summarize", await summarize("haunt", { ...compared, runs: 300 }));
show("summarize reals", await summarize(drift, { runs: 50 }));

const points = Array.from({ length: 50 }, (_, i) => ({ x: i * 0.37 % 10, y: i * 0.91 % 10 }));
show("Space", new Space(points, { width: 10, radius: 2 }).near(points[0]));
show("EntryError", new EntryError("no people.", { rule: "towns", entry: 0 }).message);
show("gridNeighbours", gridNeighbours({ width: 5, wraps: true })(0));
show("draws, networks and events", await all(batch(kit, { runs: 20 })));

const vary = { boredom: { from: 5, to: 50 }, hunters: [2, 4] };
show("tune", await tune("haunt", { vary, target: { solved: 0.5 }, budget: 2_000, runs: 200 }));
show("effects", await effects("haunt", { vary, measure: "ticks", budget: 2_000 }));
show("find", await find("haunt", { where: ["solved=1", "left_afraid>=2"] }));
show("tournament", await tournament("collect", { bots: ["sleeper", "greedy"], runs: 9, plugins }));

show("ask", await ask("find", "haunt", { where: ["solved=1"] }));

// Paths are in the results, so the files have the same names in a folder of their own.
const home = process.cwd();
const archives = `${home}/archives`;
const folder = fs.mkdtempSync("files-");
process.chdir(folder);

for (const [game, locks] of [["haunt", "unordered"], ["collect", "none"]]) {
  const asked = { seed: 1, locks, rules: game === "haunt" ? { hunters: 2 } : { size: 3 } };
  const found = await explore(game, { ...asked, out: "faults" });
  show(`explore ${game}`, found);
  const { schedule } = found.fault;
  show(`play ${game} seeded`, await play(game, { ...asked, threads: "seeded", schedule }));
}
show("explore unfinished", await explore("collect", { seed: 1, maxStates: 500 }));
for (const permits of [1, 2]) {
  const asked = { rules: { permits }, plugins };
  const found = await explore("tally", { ...asked, out: `tally_${permits}` });
  console.log("explore a program", found.verdict);
  show("its search", found);
  show("its run", await play("tally", { ...asked, seed: 1 }));
  show("its batch", await summarize("tally", { ...asked, runs: 200, jobs: 2 }));
}
await play("tally", { seed: 1, plugins, threads: "free", out: "free_tally" });
console.log("a program's free threads", (await check("free_tally", { plugins }))[0].status);
// Free threads never play alike, but their log must check.
await play("continents", { seed: 1, threads: "free", out: "free" });
console.log("free threads", (await check("free"))[0].status);
show("play to files", await play("haunt", { seed: 2, rows: "ticks", classic: true, out: "run" }));
show("play over them", await play("haunt", { seed: 3, classic: true, out: "run", force: true }));
await play(drift, { seed: 1, plugins, out: "model" });

const sweep = { ...compared, runs: 40, rows: "events", plugins };
for (const index of [1, 2]) {
  await summarize("haunt", { ...sweep, shard: { index, count: 2 }, out: `shard_${index}` });
}
show("merge", await merge(["shard_2", "shard_1"], { out: "merged" }));
show("from", await summarize("haunt", { from: "merged", firstSeed: 40, plugins, out: "more" }));
show("batch from", await all(batch("haunt", { from: "merged/batch.json", plugins })));
show("resume finished", await summarize("haunt", { ...sweep, out: "merged", resume: true }));
await summarize(drift, { runs: 30, rows: "ticks", plugins, out: "reals" });

const long = { runs: 20_000, out: "resumed", resume: true };
const stop = new AbortController();
const stopping = { signal: stop.signal, onProgress: () => stop.abort() };
console.log(await summarize("collect", { ...long, ...stopping }).catch(({ name }) => name));
show("resume", await summarize("collect", long));

await tune("haunt", { vary, target: { solved: 0.5 }, budget: 2_000, runs: 200, out: "answers" });
await effects("haunt", { vary, measure: "ticks", budget: 2_000, out: "answers" });
await find("haunt", { where: ["solved=1"], out: "answers" });
await tournament("collect", { bots: ["random", "greedy"], runs: 9, out: "answers" });

// As a spreadsheet saves it: Windows-1252, whose letters Node is apt to take for Latin-1.
const { events } = await play("haunt", { seed: 1, rules: { team: [{ name: "Šárka’s" }] } });
const saved = toCsv(events).replaceAll("Š", "\x8a").replaceAll("’", "\x92");
fs.writeFileSync("saved.csv", saved, "latin1");
const logs = ["run", "faults", "merged", "model", "saved.csv", "missing.csv"];
const verdicts = await check(logs, { plugins });
console.log("check", verdicts.map(({ status }) => status).join());
show("verdicts", verdicts);
for (const name of fs.readdirSync(archives).sort()) {
  fs.copyFileSync(`${archives}/${name}`, name);
  const students = await check(name, { each: true });
  console.log(name, students.map(({ status }) => status).join());
  show("students", students);
}

const results = ["run", "faults", "model", "merged", "reals", "answers"];
for (const path of results) await report(path, { plugins, out: `pages/${path}.html` });
show("compare", await compare("merged", "more", { out: "pages/compare.html" }));
show("compare reals", await compare("reals", "reals"));
show("report of classic logs", await report("class.tar.gz/ada"));
[...results, "shard_1", "more", "resumed", "pages"].forEach(showFiles);
for (const out of ["run", "saved.csv"]) {
  console.log(await play("haunt", { seed: 1, out }).catch(({ message }) => message));
}
process.chdir(home);
fs.rmSync(folder, { recursive: true });

const failures = [
  () => play("haunt", { seed: 1, plugins: ["missing.mjs"] }),
  () => play(drift, { seed: 1, rules: { exits: true }, plugins, threads: "lockstep" }),
  () => all(batch("haunt", { runs: 1e9, signal: AbortSignal.timeout(50) })),
];
for (const fail of failures) console.log(await fail().catch(({ name }) => name));

// Neither a batch that is dropped nor the workers that wait for the next may keep the process alive.
await batch("haunt", { runs: 1e9 }).next();
