import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import { classic } from "../../lib/games/haunt/classic/mod.ts";
import type { World } from "../../lib/games/haunt/plain/world.ts";
import { badgesOf } from "../../lib/report/replay/badges.ts";
import { report } from "../../lib/report/report.ts";
import { under, writeBytes, zipOf } from "../support/archives.ts";
import { inTempFolder } from "../support/cli.ts";
import { logOf, matchOf } from "../support/games.ts";
import { audit, classicLogsOf, DEFAULTS, type Files, linesOf } from "../support/logs.ts";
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
    `log_1.csv:2: ${FAULTY["log_1.csv"].split("\n")[1]}`,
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
  assert.match(
    await said(GOOD),
    /checks gave no findings\. A clean run does not show that the locking is right/,
  );
  const begun = { "log_1.csv.partial": GOOD["log_1.csv"].replace(/\n[^]*/, "\n") };
  assert.match(await said(begun), /1 warning\. .* The logs do not hold a whole game/);
  assert.match(await said({ ...GOOD, "final.7z": "7z" }), /Some files could not be read/);
  assert.match(await said({ ...GOOD, ...under("final", FAULTY) }), /Other tabs have errors/);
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

const rounded = (log: string) => log.replace(/^\d+/gm, "9.46685E+11");
const mapped = (files: Files, change: (log: string) => string): Files =>
  Object.fromEntries(Object.entries(files).map(([name, log]) => [name, change(log)]));

Deno.test("a page names the checks that were not made, and why, and is then not clean", async () => {
  const { "log_1.csv": own, ...others } = FAULTY;
  const cases: [files: Files, path: string, reason: RegExp][] = [
    [mapped(FAULTY, rounded), "", /timestamps are rounded.* in every log/],
    [{ ...others, "log_1.csv": rounded(own) }, "", /timestamps are rounded.* in log_1\.csv\./],
    [FAULTY, "/log_1.csv", /other logs of this game were not read/],
    [{ ...others, "log_1.csv.partial": own }, "", /partial/],
  ];
  for (const [files, path, reason] of cases) {
    const page = await pageOf(files, path);
    const [outcome] = textsOf(page, ".title p");
    const caveats = textsOf(page, ".caveats li").join(" ");
    assert.match(outcome, /^The checks that were made gave no findings\. The list below names/);
    assert.doesNotMatch(outcome, /clean/);
    assert.match(caveats, /unearned-fear/);
    assert.match(caveats, reason);
  }
  assert.deepEqual(textsOf(await pageOf(GOOD), ".caveats li"), []);
  const [unread] = textsOf(await pageOf({ ...GOOD, "final.7z": "7z" }), ".caveats li");
  assert.match(unread, /^Not read: [^/]+\/final\.7z/);
});

Deno.test("a finding that is lost with the order of a log's rows is of a check that is named", () => {
  const lost = new Set<string>();
  // A hunter of another game does not fit this one's ghost, in many ways.
  for (let seed = 0; seed < 12; seed++) {
    const stranger = classicLogsOf(MATCH, seed + 100);
    const files = { ...classicLogsOf(MATCH, seed), "log_1.csv": stranger["log_1.csv"] };
    const findings = audit(files);
    for (const blurred of ["log_1.csv", "log_2.csv", "log_68057.csv"]) {
      const again = classic.audit(MATCH.rules);
      for (const [name, log] of Object.entries(files)) {
        again.read(linesOf(name === blurred ? rounded(log) : log, { name }));
      }
      const kept = again.finish({ isWhole: true }).findings;
      const { skipped, incomplete } = again.playbacks()[0].checks;
      assert.deepEqual(kept.filter(({ code }) => skipped.includes(code)), []);
      for (const { file, code } of findings) {
        if (kept.some((other) => other.file === file && other.code === code)) continue;
        assert.ok([...skipped, ...incomplete].includes(code), `${code}, seed ${seed}`);
        lost.add(code);
      }
    }
  }
  assert.ok(lost.size >= 5, [...lost].join());
});

Deno.test("a class's tabs name the students, and each tab has its own verdict", async () => {
  const twice = mapped(GOOD, (log) => log + log.replace(/^9/gm, "19"));
  const unended = mapped(GOOD, (log) => log.replace(/\n[^]*/, "\n"));
  const students = { ada: GOOD, ben: FAULTY, cy: twice, di: unended };
  const files = Object.entries(students).map(([name, logs]) => under(`${name}/logs`, logs));
  const page = await pageOf(Object.assign({}, ...files), "", ["no-exit"]);
  assert.deepEqual(textsOf(page, "[data-tab]"), [
    "ada",
    "ben 1",
    "cy, game 1",
    "cy, game 2 1",
    "di",
  ]);
  assert.deepEqual(
    textsOf(page, ".title p").map((outcome) => outcome.includes("do not hold a whole game")),
    [false, false, false, false, true],
  );
});

Deno.test("a student without logs has no tab, and is named in a warning", () =>
  inTempFolder(async (folder) => {
    const warnings: string[] = [];
    writeBytes(folder, { ...under("ada", GOOD), "ben/main.c": "" });
    await report(folder, { ...DEFAULTS, check: DEFAULTS, warn: (text) => warnings.push(text) });
    assert.deepEqual(warnings, [`found no logs in ${folder}/ben`]);
  }));

Deno.test("a hunter keeps one colour in every tab, and teammates' colours differ", async () => {
  const badges = badgesOf([[1, 2, 3], [2, 3], [3, 11, 101]]);
  assert.deepEqual(badges.map((team) => team.map(({ colour }) => colour)), [
    [0, 1, 2],
    [1, 2],
    [2, 3, 4],
  ]);
  assert.deepEqual(badges.map((team) => team.map(({ number }) => number).join()), [
    "1,2,3",
    "2,3",
    "1,2,3",
  ]);
  const { "log_1.csv": _, ...withoutFirst } = GOOD;
  const { texts } = await replayOf(await pageOf(withoutFirst));
  assert.deepEqual(texts(0, "h3 .token.c1"), ["2"]);
});
