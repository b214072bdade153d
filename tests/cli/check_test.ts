import assert from "node:assert/strict";
import { writeBytes, zipOf } from "../support/archives.ts";
import { assertRefused, cli, inTempFolder, spawnCli } from "../support/cli.ts";
import { logOf, matchOf } from "../support/games.ts";
import { classicLogsOf, writeFiles } from "../support/logs.ts";

const EVENTS = logOf(matchOf("collect"), 1);
const LATE = "1,hunter,1,Van,emf,0,0,INIT,Ada\n2,hunter,1,Van,emf,16,0,EXIT,bored\n";
const GHOST = "1,ghost,68057,Garage,,0,0,INIT,oni\n2,ghost,68057,Garage,,15,0,EXIT,\n";
const LIMIT = "the logs show the rules kept in this run, and not that the locking is right";
const LOST = "1,hunter,2,Van,emf,0,0,INIT,Ben\n2,hunter,2,Garage,emf,1,0,MOVE,Kitchen\n";

Deno.test("check --format csv gives a row for each path, and the worst status", () =>
  inTempFolder(async (cwd) => {
    writeFiles(cwd, {
      "a/log_1.csv": LATE,
      "a/log_68057.csv": GHOST,
      "=b,c/log_1.csv": LATE,
      "=b,c/log_2.csv": LOST,
    });
    const result = await cli("check gone =b,c a --format csv", { cwd });
    assertRefused(result, /^error: Cannot read "gone"/);
    assert.deepEqual(result.stdout.split("\n"), [
      "path,status,errors,warnings,codes",
      "gone,unreadable,0,0,",
      `"'=b,c",faulty,3,1,late-exit missing-log no-exit teleport`,
      "a,clean,0,1,late-exit",
      "",
    ]);
  }));

Deno.test("check --each makes a gradebook, and without it says what it passed over", () =>
  inTempFolder(async (cwd) => {
    const twice = { "log_1.csv": LOST.slice(0, 32) + LATE, "log_68057.csv": GHOST };
    writeBytes(cwd, { "c/=ada.zip": await zipOf(twice), "c/ben/main.c": "" });
    const { code, stdout, stderr } = await cli("check c --each --last-game --format csv", {
      cwd,
      permissions: ["-R"],
    });
    assert.deepEqual(stdout.split("\n"), [
      "path,status,errors,warnings,codes,reason",
      "'=ada.zip,clean,0,1,late-exit,",
      'ben,unreadable,0,0,,"c/ben: the folder holds no event log and no classic log_<id>.csv. It has ""main.c""."',
      "",
    ]);
    const tally = "2 submissions: 1 clean, 0 faulty and 1 unreadable.\n";
    assert.deepEqual([code, stderr], [2, `${tally}Where a verdict is clean, ${LIMIT}.\n`]);
    assert.match(
      (await cli("check c", { cwd })).stderr,
      /^c: passed over c\/ben; with --each.*\nc: faulty/,
    );
  }));

Deno.test("--ignore waives a code and says so, and unfinished work exits 1", () =>
  inTempFolder(async (cwd) => {
    writeFiles(cwd, {
      "ada/log_1.csv": LATE.replace(",16,", ",3,"),
      "ada/log_68057.csv": GHOST,
      "ben/collect.csv": EVENTS.slice(0, EVENTS.indexOf("\n") + 1),
    });
    const line = "check . --each --format csv --ignore early-exit,race --ignore overfull";
    const { code, stdout, stderr } = await cli(line, { cwd });
    assert.deepEqual(stdout.split("\n").slice(1, -1), [
      "ada,clean,0,0,,1 finding of early-exit was waived by --ignore",
      "ben,unfinished,0,1,unfinished,the logs hold no whole game",
    ]);
    assert.match(stderr, /^2 submissions: 1 clean, 1 unfinished, 0 faulty and 0 unreadable/);
    assert.equal(code, 1);
  }));

Deno.test("check refuses a code and an encoding that it does not know", async () => {
  assertRefused(
    await cli("check . --ignore no-exits"),
    /no code "no-exits"\. Did you mean no-exit/,
  );
  assertRefused(await cli("check . --name-encoding klingon"), /knows no "klingon"/);
});

Deno.test("check prints findings as FILE:LINE lines with no control character, and exits 1", () =>
  inTempFolder(async (cwd) => {
    writeFiles(cwd, { "in/\x1b[2J\n/log_2.csv": LOST });
    const { code, stdout, stderr } = await cli("check in", { cwd });
    assert.equal(
      stdout.split("\n")[1],
      "in/\\u001b[2J\\n/log_2.csv:2: error: teleport: " +
        "hunter 2 is in Garage, but was in Van and logged no MOVE between them",
    );
    assert.deepEqual([code, stderr], [1, "in: faulty, 3 errors in 1 classic log.\n"]);
  }));

Deno.test("check - needs no permission, a warning exits 0, and a file needs -R", async () => {
  const stdin = EVENTS.slice(0, EVENTS.indexOf(",board,"));
  const { code, stdout } = await cli("check -", { stdin, permissions: [] });
  assert.match(stdout, /^standard input:3: warning: unfinished: /);
  assert.equal(code, 0);
  assertRefused(await cli("check data", { permissions: [] }), /needs read permission: add -R/);
});

Deno.test("check holds classic logs to the rules given", () =>
  inTempFolder(async (cwd) => {
    const house = [{ from: "=Porch", to: "Two\nlines" }];
    writeFiles(cwd, classicLogsOf(matchOf("haunt", { house, fear: 2 }), 1));
    const stdin = 'from,to\n=Porch,"Two\nlines"\n';
    const result = await cli("check . --fear 2 --house -", { cwd, stdin });
    const stderr = `.: clean, no findings in 5 classic logs.\n.: ${LIMIT}.\n`;
    assert.deepEqual(result, { code: 0, stdout: "", stderr });
  }));

Deno.test("check refuses no path, and standard input twice", async () => {
  assertRefused(await cli("check"), /check needs a PATH/);
  assertRefused(await cli("check - --house -"), /Only one file can come from standard input/);
});

Deno.test("faults found give status 1 even if nobody reads them", () =>
  inTempFolder(async (cwd) => {
    writeFiles(cwd, { "log_2.csv": LOST });
    const child = spawnCli("check - .", { cwd, stdin: "" });
    await child.stdout.cancel();
    await new Blob([LOST]).stream().pipeTo(child.stdin);
    await child.stderr.cancel();
    assert.equal((await child.status).code, 1);
  }));

Deno.test("a left-over partial log hides no finding of the whole ones", () =>
  inTempFolder(async (cwd) => {
    const logs = classicLogsOf(matchOf("haunt"), 2);
    logs["log_68057.csv"] = logs["log_68057.csv"].replace(/^.*,EVIDENCE,.*\n/gm, "");
    writeFiles(cwd, { ...logs, "log_1.csv.partial": logs["log_1.csv"] });
    assert.match((await cli("check . --format csv", { cwd })).stdout, /faulty.*phantom-evidence/);
  }));
