import assert from "node:assert/strict";
import { command } from "../../lib/cli/explore/command.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { argumentsOf, asTyped } from "../support/arguments.ts";
import { cli, inTempFolder } from "../support/cli.ts";

Deno.test("explore's command plays its fault again, in the very log that --out has", () =>
  inTempFolder(async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/a b.csv`, "from,to\nVan,Shed\n");
    const line = ["explore", "haunt", "--house", "a b.csv", "--locks", "unordered", "--seed", "1"];
    const { code, stdout } = await cli([...line, "--hunters", "1", "--out", "."], { cwd });
    assert.equal(code, 1);
    assert.deepEqual(stdout.split("\n").slice(2, 7), [
      "step | The ghost    | Hunter 1",
      "-----+--------------+--------------",
      "1    | lock Shed    |",
      "2    |              | lock Van",
      "     | wait Van (!) | wait Shed (!)",
    ]);
    const words = /^ {2}lockstep (.*)$/m.exec(stdout)![1].match(/'[^']*'|\S+/g)!;
    const again = await cli(words.map((word) => word.replaceAll("'", "")), { cwd });
    assert.deepEqual([again.code, again.stdout], [1, Deno.readTextFileSync(`${cwd}/haunt.csv`)]);
    assert.match(again.stderr, /^error: Deadlock after tick 0\./);
  }));

Deno.test("explore exits 0 only when it has tried everything", async () => {
  const line = "explore collect --size 3 --seed 1";
  const [safe, stopped] = await Promise.all([
    cli(`${line} --format csv`),
    cli(`${line} --max-states 50`),
  ]);
  assert.match(safe.stdout, /^verdict,states,steps,schedule\nsafe,\d+,\d+,\n$/);
  assert.match(stopped.stdout, /^Unfinished: the search stopped at its limit of 50 states\./);
  assert.doesNotMatch(stopped.stdout, /safe/i);
  assert.deepEqual([safe.code, stopped.code], [0, 1]);
});

Deno.test("explore says safe of some turns only if the user chose them", async () => {
  const line = "explore collect --locks none --seed 1 --max-states 3000";
  const [open, bounded] = await Promise.all([cli(line), cli(`${line} --turns 1`)]);
  assert.deepEqual([open.code, bounded.code], [1, 0]);
  assert.match(open.stdout, /^Unfinished: .* none of any length within\s2\sturns\s.*--turns 2\./s);
  assert.match(bounded.stdout, /^Safe within 1 turn for each thread/);
});

Deno.test("explore says within which turns a fault is the shortest, if not within all", async () => {
  const { stdout } = await cli("explore haunt --hunters 2 --locks none --seed 1 --turns 1");
  assert.match(stdout, /^A race after 12 steps\. No fault within 1 turn for each thread takes/);
});

for (
  const [line, message] of [
    ["", /explore needs a game: continents, collect or haunt/],
    ["collect --locks ordered", /Choose from queues or none/],
    ["haunt --strategy methodical", /explore plays only the random strategy/],
    ["haunt --turns 0", /--turns must be/],
  ] as const
) {
  Deno.test(`explore ${line} is refused`, async () => {
    const plugins = await loadPlugins([]);
    const running = asTyped(() => command.run(argumentsOf(command, line), plugins));
    await assert.rejects(running, { name: "InputError", message });
  });
}

Deno.test("a batch counts races and deadlocks, the same on any number of workers", async () => {
  const line = "batch continents --threads seeded --vary locks=ordered,unordered,none --runs 12 " +
    "--continents 2 --measure raced,deadlocked --format csv";
  const [one, two] = await Promise.all([cli(`${line} --jobs 1`), cli(`${line} --jobs 2`)]);
  assert.deepEqual([one.code, one], [0, two]);
  const [header, ...rows] = one.stdout.trim().split("\n").map((row) => row.split(","));
  const seen = rows.filter((row) => Number(row[header.indexOf("mean")]) > 0);
  assert.deepEqual(seen.map((row) => `${row[0]} ${row[1]}`), [
    "unordered deadlocked",
    "none raced",
  ]);
});

Deno.test("a lucky run is not told to use the rules that it has", async () => {
  const advice = async (rules: string) =>
    (await cli(`run collect --threads seeded --locks none --seed 1 --max-ticks 1 ${rules}`)).stderr;
  assert.match(await advice("--item-percent 100"), /try another seed, or with --size 3\.\n$/);
  assert.match(await advice("--item-percent 100 --size 3"), /try another seed\.\n$/);
});
