import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import { classic } from "../../lib/games/haunt/classic/mod.ts";
import type { World } from "../../lib/games/haunt/plain/world.ts";
import { report } from "../../lib/report/report.ts";
import { under, writeBytes, zipOf } from "../support/archives.ts";
import { inTempFolder } from "../support/cli.ts";
import { logOf, matchOf } from "../support/games.ts";
import { classicLogsOf, DEFAULTS, type Files, linesOf } from "../support/logs.ts";
import { replayOf, textsOf } from "./support.ts";

const MATCH = matchOf("haunt");
const GOOD = classicLogsOf(MATCH, 2);
const FAULTY = { ...GOOD, "log_1.csv": GOOD["log_1.csv"].replace(/,0,MOVE/, ",1,MOVE") };

const pageOf = (files: Files<string | Uint8Array>, path = "", ignored: string[] = []) =>
  inTempFolder((folder) => {
    writeBytes(folder, files);
    return report(folder + path, { ...DEFAULTS, check: { ...DEFAULTS, ignored } });
  });

Deno.test("the playback of our own classic logs passes through the run's own states", () => {
  const seen = ({ ghost, hunters, clues, caseFile }: World) =>
    JSON.stringify([
      ghost.room,
      [...clues],
      caseFile,
      hunters.map((
        { room, device, fear, boredom, exit, trail },
      ) => [room, device, fear, boredom, exit, room > 0 && trail]),
    ]);
  for (let seed = 0; seed < 10; seed++) {
    const audit = classic.audit(MATCH.rules);
    const simulation = new Simulation(MATCH, seed);
    for (const [name, text] of Object.entries(classicLogsOf(MATCH, seed))) {
      audit.read(linesOf(text, { name }));
    }
    audit.finish({ isWhole: true });
    const played = new Set(
      Array.from(audit.playbacks()[0].rows, ({ state }) => seen(state as World)),
    );
    while (!simulation.isOver) {
      simulation.apply(simulation.choose());
      assert.ok(
        played.has(seen(simulation.state as World)),
        `seed ${seed}, tick ${simulation.state.tick}`,
      );
    }
  }
});

Deno.test("a finding is a marked sentence at its row, and nothing else is marked", async () => {
  const page = await pageOf({ "c.zip": await zipOf(under("ada", FAULTY)) }, "/c.zip/ada");
  const { lastTick, marks, words } = await replayOf(page);
  assert.equal(lastTick + 1, Object.values(FAULTY).join("").trimEnd().split("\n").length);
  assert.deepEqual(marks.map(({ tick }) => words(tick)), [[
    "Hunter 1 walks from Van to Hallway.",
    "unearned-fear: hunter 1 goes from fear 0 to 1 in Van, where the ghost cannot have been.",
    "This is line 2 of log_1.csv.",
  ]]);
});

Deno.test("the heading names the student, however deep the logs lie", async () => {
  const page = await pageOf({ "c.zip": await zipOf(under("ada/a/b", FAULTY)) }, "/c.zip/ada");
  assert.match(textsOf(page, "h1")[0], / c\.zip\/ada\/a\/b$/);
});

Deno.test("logs with any fault have a replay, and every finding is on it", async () => {
  const broken: [Files, string[]][] = [
    [{ "log_68057.csv": GOOD["log_68057.csv"] }, ["missing-log"]],
    [{ "log_1.csv": GOOD["log_1.csv"].replace(/^\d+/gm, "1.7E+12") }, ["missing-log"]],
    [{ ...GOOD, "log_7.csv": "", "log_8.csv": "nonsense\n" }, ["no-init", "bad-row", "no-exit"]],
    [{ ...GOOD, "log_9.csv": "1,hunter,9,Attic,goo,x,0,MOVE,Moon\n" }, [
      "bad-row",
      "no-init",
      "no-exit",
    ]],
  ];
  for (const [files, codes] of broken) {
    const { lastTick, words, texts } = await replayOf(await pageOf(files));
    const said = Array.from({ length: lastTick + 1 }, (_, tick) => words(tick)).flat();
    assert.deepEqual(said.flatMap((text) => /^[a-z-]+(?=:)/.exec(text) ?? []), codes);
    assert.doesNotMatch(
      [...said, ...texts(0, "*"), ...texts(lastTick, "*")].join(),
      /undefined|NaN/,
    );
  }
});

Deno.test("beside an event log, classic logs have its rules, and a tab only if faulty", async () => {
  const match = matchOf("haunt", { boredom: 5 });
  const log = { "haunt.csv": logOf(match, 2) };
  const articles = async (files: Files) => textsOf(await pageOf(files), "h1").length;
  assert.equal(await articles({ ...log, ...classicLogsOf(match, 2) }), 1);
  assert.equal(await articles({ ...log, ...GOOD }), 2);
});

Deno.test("the page says what the gradebook does: clean, waived, unfinished or unread", async () => {
  const said = async (...given: Parameters<typeof pageOf>) =>
    textsOf(await pageOf(...given), "p").join("\n");
  assert.match(await said(GOOD), /no findings\. That is clean: .* not that the locking is right/);
  const begun = { "log_1.csv.partial": GOOD["log_1.csv"].replace(/\n[^]*/, "\n") };
  assert.match(await said(begun), /1 warning\. The submission is unfinished/);
  assert.match(await said({ ...GOOD, "final.7z": "7z" }), /part of the submission is unreadable/);
  assert.match(await said({ ...GOOD, ...under("final", FAULTY) }), /Other logs .* are faulty/);
  assert.match(await said(FAULTY, "", ["unearned-fear"]), /unearned-fear was waived .* clean/);
  assert.deepEqual((await replayOf(await pageOf(FAULTY, "", ["unearned-fear"]))).marks, []);
});

Deno.test("a student of a flat export has a page, in the zip or out of it", async () => {
  const flat = Object.fromEntries(
    Object.entries(FAULTY).map(([name, text], i) => [`doe_123_45${i}_${name}`, text]),
  );
  const files = { ...flat, "c.zip": await zipOf(flat) };
  for (const path of ["/doe_123", "/c.zip/doe_123"]) {
    assert.equal((await replayOf(await pageOf(files, path))).marks.length, 1);
  }
});
