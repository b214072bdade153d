import assert from "node:assert/strict";
import {
  assertRefused,
  cli,
  cliArguments,
  cliOutput,
  inTempFolder,
  spawnCli,
} from "../../support/cli.ts";
import { namesIn, until } from "../../support/folder.ts";
import { logOf, matchOf } from "../../support/games.ts";
import { exists } from "../../../lib/io/paths.ts";
import { lockResult } from "../../../lib/io/result_file_lock.ts";

const read = Deno.readTextFileSync;
const GAMES = ["collect", "continents", "haunt"];

Deno.test("--out writes each game's log and ticks, and shows the text", () =>
  inTempFolder(async (cwd) => {
    const text = await cliOutput("--seed 42 --threads none --rows ticks --out a/b", { cwd });
    assert.match(text, /^== continents, seed 42 [^]*\n== collect, [^]*\n== haunt, /);
    const names = GAMES.flatMap((game) => [`${game}.csv`, `${game}_ticks.csv`]);
    assert.deepEqual(namesIn(`${cwd}/a/b`), names);
    for (const game of GAMES) {
      assert.equal(read(`${cwd}/a/b/${game}.csv`), logOf(matchOf(game), 42));
      assert.match(read(`${cwd}/a/b/${game}_ticks.csv`), /^seed,tick,.*\n42,0,.*\n42,1,/);
    }
  }));

Deno.test("a result is replaced only with --force, and is looked for before any work", () =>
  inTempFolder(async (cwd) => {
    const line = "--seed 1 --threads none --out .";
    Deno.writeTextFileSync(`${cwd}/haunt.csv`, "mine");
    assertRefused(await cli(line, { cwd }), /haunt\.csv" already exists\. Give --force/);
    assert.deepEqual([namesIn(cwd), read(`${cwd}/haunt.csv`)], [["haunt.csv"], "mine"]);
    await cliOutput(`${line} --force`, { cwd });
    assert.equal(read(`${cwd}/haunt.csv`), logOf(matchOf("haunt"), 1));
  }));

Deno.test("a log that another process is writing is refused, even with --force", () =>
  inTempFolder(async (cwd) => {
    using _lock = lockResult(`${cwd}/haunt.csv`);
    assertRefused(await cli("--seed 1 --out . --force", { cwd }), /another process is writing/);
    assert.deepEqual(namesIn(cwd), ["haunt.csv.lock"]);
  }));

Deno.test("with --out the files are finished even if the pipe closes", () =>
  inTempFolder(async (cwd) => {
    const child = spawnCli("continents --seed 1 --epochs 500 --threads none --out .", { cwd });
    await Promise.all([child.stdout.cancel(), child.stderr.cancel()]);
    assert.equal((await child.status).code, 0);
    assert.equal(read(`${cwd}/continents.csv`), logOf(matchOf("continents", { epochs: 500 }), 1));
  }));

const LONG_RUNS = {
  none: "continents --epochs 1e6 --respawn yes",
  lockstep: "continents --epochs 1e6 --respawn yes",
  free: "haunt --hunters 2 --boredom 1e4 --fear 1e4 --ghost-boredom 1e4 --classic",
};

for (const [threads, line] of Object.entries(LONG_RUNS)) {
  Deno.test(`Ctrl-C under --threads ${threads} gives 130, and leaves only *.partial`, () =>
    inTempFolder(async (cwd) => {
      const child = spawnCli(`${line} --seed 1 --threads ${threads} --out .`, { cwd });
      const ending = child.output();
      const log = `${cwd}/${line.split(" ")[0]}.csv.partial`;
      await until(() => exists(log) && Deno.statSync(log).size > 0);
      child.kill("SIGINT");
      const { code, stderr } = await ending;
      const farewell = "The rows so far are in ./*.partial\nInterrupted.\n";
      assert.deepEqual([code, new TextDecoder().decode(stderr)], [130, farewell]);
      assert.deepEqual(namesIn(cwd).filter((name) => !name.endsWith(".partial")), []);
      assert.match(read(log), /,game,,start,[^]*\n$/);
    }));
}

Deno.test("--classic writes 257 logs within a limit of 64 open files", () =>
  inTempFolder(async (cwd) => {
    const args = cliArguments("haunt --hunters 256 --seed 1 --threads none --classic --out .");
    const { code, stderr } = await new Deno.Command("sh", {
      args: ["-c", 'ulimit -n 64 && exec "$@"', "sh", Deno.execPath(), ...args],
      cwd,
    }).output();
    assert.equal(code, 0, new TextDecoder().decode(stderr));
    assert.equal(namesIn(cwd).filter((name) => /^log_\d+\.csv$/.test(name)).length, 257);
    assert.match(read(`${cwd}/log_256.csv`), /^\d+,hunter,256,Van,\w+,0,0,INIT,Hunter 256\n/);
    assert.match(read(`${cwd}/log_256.csv`), /,EXIT,\w+\n$/);
  }));

Deno.test("--classic --force removes an earlier team's logs, and nothing else", () =>
  inTempFolder(async (cwd) => {
    const line = "--seed 1 --threads none --classic --out .";
    for (const name of ["log_9.csv", "log_8.csv.partial"]) {
      Deno.writeTextFileSync(`${cwd}/${name}`, "1,hunter,9,Van,emf,0,0,INIT,Old\n");
    }
    assertRefused(await cli(line, { cwd }), /log_9\.csv" already exists/);
    Deno.writeTextFileSync(`${cwd}/log_2024.csv`, "date,miles\n");
    await cliOutput(`${line} --force`, { cwd });
    assert.deepEqual(namesIn(cwd), [
      ...GAMES.map((game) => `${game}.csv`),
      ...[1, 2, 2024, 3, 4, 68057].map((id) => `log_${id}.csv`),
    ]);
  }));

Deno.test("--classic writes rooms with commas in their names, and check reads them back", () =>
  inTempFolder(async (cwd) => {
    const rooms = ["Van, parked", "Hall, east", "a,b,c", "Hall,", ",7", "Hall"];
    const doors = rooms.slice(1).map((room, i) => `"${rooms[i]}","${room}"\n`);
    Deno.writeTextFileSync(`${cwd}/house.csv`, `from,to\n${doors.join("")}`);
    const rules = "--house house.csv --boredom 60 --fear 60";
    await cliOutput(`haunt ${rules} --seed 1 --threads none --classic --out logs`, { cwd });
    const rows = [1, 2, 3, 4].map((id) => read(`${cwd}/logs/log_${id}.csv`)).join("");
    for (const room of rooms) assert.ok(rows.includes(`,MOVE,${room}\n`), room);
    const table = await cliOutput(`check logs ${rules} --format csv`, { cwd });
    assert.equal(table.split("\n")[1], "logs,clean,0,0,");
  }));

Deno.test("an earlier run's partial log needs --force, and its other files are pointed out", () =>
  inTempFolder(async (cwd) => {
    const line = "haunt --seed 1 --threads none --out .";
    await cliOutput(`${line} --rows ticks --classic`, { cwd });
    Deno.renameSync(`${cwd}/haunt.csv`, `${cwd}/haunt.csv.partial`);
    assertRefused(await cli(line, { cwd }), /haunt.csv.partial" already exists/);
    const { stderr } = await cli(`${line} --force`, { cwd });
    assert.match(stderr, /from an earlier run: .\/haunt_ticks.csv, .\/log_<id>.csv\n/);
  }));
