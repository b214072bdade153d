import assert from "node:assert/strict";
import { replay } from "../../../lib/check/events/replay.ts";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { Match } from "../../../lib/engine/match.ts";
import { Stream } from "../../../lib/engine/stream.ts";
import { BOTS } from "../../../lib/games/collect/plain/bots.ts";
import { catalogWith } from "../../../lib/plugins/catalog_with.ts";
import { CsvBuffer } from "../../../lib/log/csv_buffer.ts";
import { EventLog } from "../../../lib/log/event_log.ts";
import { EventReader } from "../../../lib/input/log/event_reader.ts";
import { splitRow } from "../../../lib/input/split_row.ts";
import { StartReader } from "../../../lib/input/log/start_reader.ts";
import { CATALOG, logOf, matchOf } from "../../support/games.ts";
import { checkText, edited, linesOf, logPlayed, utf16, windows1252 } from "../../support/logs.ts";

const TEAM = [{ name: 'Doe, "JJ"\nZoë' }, { name: "=1+1", id: 9 }];
const HAUNT = logOf(matchOf("haunt", { hunters: 2, boredom: 4, ghostBoredom: 4 }), 1);

// An actor drawn at random takes each tick. A hunter who must stay outside takes none.
function freeLog(seed: number, rules = {}) {
  const match = matchOf("haunt", rules, { threads: "free", locks: "ordered" });
  const scheduler = new Stream([seed, 1, 2, 3].map((n) => n * 1e8 | 1));
  return logPlayed(match, seed, (simulation) => {
    const actor = scheduler.draw(match.actors);
    if (!match.isInPlay(simulation.state, actor)) return;
    const choices = new Array(match.actors).fill(null);
    choices[actor] = match.choose(simulation.state, actor, simulation.streams[actor]);
    let writes = false;
    match.apply(structuredClone(simulation.state), choices, () => writes = true);
    if (writes) simulation.apply(choices);
  });
}

const HUMAN = logPlayed(
  matchOf("collect", { size: 4, players: 3, maxTicks: 12 }, { humans: [1, 3], botPace: 2 }),
  5,
  (simulation) => {
    const moves = ["down", "right", "up", "stay", "left"];
    const { tick } = simulation.state;
    simulation.apply([moves[tick % 5], simulation.choose()[1], moves[tick * 2 % 5]]);
  },
);

const SAMPLES = {
  haunt: HAUNT,
  continents: logOf(matchOf("continents", { epochs: 2, players: 9, continents: 2 }), 2),
  collect: logOf(matchOf("collect", { size: 4 }), 3),
  free: freeLog(4, { hunters: 3, capacity: 2, boredom: 3, ghostBoredom: 3 }),
  human: HUMAN,
};

const found = async (text: string | Uint8Array) => {
  const { findings, failures } = await checkText(text);
  return [...failures, ...findings.kept.map(({ line, code }) => `${line} ${code}`)];
};
const messageFor = async (text: string) => (await checkText(text)).findings.kept[0].message;

/** Many runs in one log, as a batch or `run` without a game writes them. */
function joined(runs: readonly { match: Match; seed: number; key?: number[] }[], keys: string[]) {
  const buffer = new CsvBuffer();
  const games = runs.map(({ match }) => match.game);
  const log = new EventLog(buffer, { games, startMs: Date.UTC(2024, 9, 31, 23, 59, 58, 999) });
  buffer.row([...keys, ...log.columns]);
  for (const { match, seed, key } of runs) {
    new Simulation(match, seed, { sink: log.sink({ game: match.game.name, seed, key }) }).finish();
  }
  return new TextDecoder().decode(buffer.take());
}

const BATCH = joined(
  [10, 20].flatMap((giveUp) =>
    [0, 1].map((seed) => ({ match: matchOf("haunt", { giveUp }), seed, key: [giveUp] }))
  ),
  ["rule_give_up"],
);
const STARTS = BATCH.split("\n").flatMap((row, i) => row.includes(",game,,start,") ? i : []);

for (const [name, log] of Object.entries(SAMPLES)) {
  const count = log.trimEnd().split("\n").length;

  Deno.test(`${name}: any changed, missing, doubled or swapped row is reported at its line`, async () => {
    assert.deepEqual(await found(log), []);
    for (let at = 1; at < count; at++) {
      const fault = (change: (lines: string[]) => unknown) => found(edited(log, change));
      const here = [`${at + 1} differs`];
      const isLast = at === count - 1;
      assert.deepEqual(await fault((lines) => lines[at] += "7"), here);
      assert.deepEqual(
        await fault((lines) => lines.splice(at, 1)),
        isLast ? [`${at} unfinished`] : here,
      );
      assert.deepEqual(await fault((lines) => lines.splice(at, 0, lines[at])), [
        `${at + 2} differs`,
      ]);
      if (isLast) continue;
      assert.deepEqual(await fault((lines) => lines.splice(at, 2, lines[at + 1], lines[at])), here);
    }
  });

  Deno.test(`${name}: a log cut off anywhere is only unfinished`, async () => {
    for (let end = log.indexOf("\n") + 1; end < log.lastIndexOf('"'); end += 11) {
      const head = log.slice(0, end);
      const lastLine = head.trimEnd().split("\n").length;
      assert.deepEqual(await found(head), [`${lastLine} unfinished`], head.slice(-90));
    }
  });
}

Deno.test("a change to any one cell is found", async () => {
  const cells = HAUNT.split("\n")[6].split(",");
  assert.equal(cells.length, 13);
  for (const [at, cell] of cells.entries()) {
    const row = cells.with(at, at === 0 ? cell.replace("2000", "2001") : `${cell}1`).join();
    assert.deepEqual(await found(edited(HAUNT, (lines) => lines[6] = row)), ["7 differs"]);
  }
  assert.deepEqual(await found(edited(HAUNT, (lines) => lines[6] += ",more")), ["7 differs"]);
});

Deno.test("a finding gives the row expected, and the cell if only one is wrong", async () => {
  const row = HAUNT.split("\n")[3];
  assert.equal(
    await messageFor(HAUNT.replace(",Van,", ",Attic\x1b[2J,")),
    `place is "Attic\\u001b[2J", not "Van"; expected ${row}`,
  );
  assert.equal(
    await messageFor(edited(HAUNT, (lines) => lines.splice(3, 1))),
    `the replay has another row here; expected ${row}`,
  );
});

Deno.test("a human's move must lead where the row says", async () => {
  const forged = HUMAN.replace(",1,player,1,move,down,1,0,", ",1,player,1,move,right,1,0,");
  assert.match(await messageFor(forged), /expected .*,1,player,1,move,right,0,1,/);
});

Deno.test("free runs pass in any order, with hunters waiting outside too", async () => {
  for (let seed = 0; seed < 5; seed++) {
    assert.deepEqual(await found(freeLog(seed, { team: TEAM, capacity: 1 + seed })), []);
  }
});

Deno.test("in a free run nobody acts who is unknown, gone or shut out", async () => {
  const rows = SAMPLES.free.split("\n");
  const left = rows.findIndex((row) => row.includes(",leave,"));
  const inserted = (at: number, row: string) =>
    messageFor(edited(SAMPLES.free, (lines) => lines.splice(at, 0, row)));
  assert.match(
    await inserted(left + 1, rows[left]),
    /has already left; expected the turn of tick \d/,
  );
  assert.match(
    await inserted(5, rows[4].replace(",hunter,2,", ",hunter,8,")),
    /"hunter 8" is not in/,
  );
  assert.match(await inserted(5, rows[4].replace(",hunter,2,", ",hunter,3,")), /cannot enter yet/);
  assert.match(await inserted(5, rows.at(-2)!), /not everyone has left/);
});

Deno.test("one log may hold several games, and logs may be joined end to end", async () => {
  const all = joined(CATALOG.games.map(({ name }) => ({ match: matchOf(name), seed: 7 })), []);
  assert.deepEqual([await found(all), (await checkText(all)).runs], [[], 3]);
  assert.deepEqual(await found(edited(all, (lines) => lines[2] += "0")), ["3 differs"]);
  const chain = Object.values(SAMPLES).join("");
  assert.deepEqual([await found(chain), (await checkText(chain)).runs], [[], 5]);
});

Deno.test("each run of a batch is checked, its rule columns too", async () => {
  assert.deepEqual([await found(BATCH), (await checkText(BATCH)).runs], [[], 4]);
  const faulty = edited(BATCH, (lines) => {
    lines[STARTS[1] + 5] = lines[STARTS[1] + 5].replace(/^10/, "20");
    lines[STARTS[3]] = lines[STARTS[3]].replace(/^20/, "10");
  });
  assert.deepEqual(await found(faulty), [`${STARTS[1] + 6} differs`, `${STARTS[3] + 1} differs`]);
  assert.match(await messageFor(faulty), /^rule_give_up is "20", not "10"/);
});

Deno.test("a fault where two runs meet is one finding", async () => {
  const at = STARTS[1];
  const fault = (change: (lines: string[]) => unknown) => edited(BATCH, change);
  assert.deepEqual(await found(fault((lines) => lines.splice(at - 1, 1))), [`${at} differs`]);
  assert.deepEqual(await found(fault((lines) => lines.splice(at, 1))), [`${at + 1} differs`]);
  const swapped = fault((lines) => lines.splice(at - 1, 2, lines[at], lines[at - 1]));
  assert.deepEqual(await found(swapped), [`${at} differs`]);
  const strayQuote = fault((lines) => (lines[5] += '"', lines[at + 9] += "1"));
  assert.deepEqual(await found(strayQuote), ["6 differs", `${at + 10} differs`]);
});

Deno.test("all findings are counted, but only a hundred kept", async () => {
  const { findings } = await checkText(HAUNT.replace(",Van,", ",Attic,").repeat(130));
  assert.deepEqual([findings.errors, findings.kept.length], [130, 100]);
});

Deno.test("a log passes after Windows, a spreadsheet or pandas has saved it", async () => {
  const log = logOf(matchOf("haunt", { team: TEAM }), 1);
  const rows = log.trimEnd().split(/\n(?=2000)/).map((row) => splitRow(row, ","));
  const saved = (delimiter: string, change = (cells: string[], _row: number) => cells) =>
    rows.map((cells, row) => change(cells, row).map((cell) => `"${cell.replaceAll('"', '""')}"`))
      .map((cells) => `${cells.join(delimiter)}\r\n`).join("");
  const forms = [
    log,
    log.trimEnd(),
    log.replace(/^.*",,,,,$/gm, (row) => `"${row.replaceAll('"', '""')}"`),
    `\ufeff${log.replaceAll("\n", "\r\n")}`,
    `Haunt,,\n\n${log},,,,\n\n`,
    log.replaceAll(",'=1+1,", ",=1+1,"),
    log.replace(/,+$/gm, ""),
    log.replace(/T(\S{12})Z/g, " $1000+00:00"),
    // R's write.csv, after read.csv and after readr's read_csv.
    saved(",", (cells, row) => [row === 0 ? "" : `${row}`, ...cells.map((cell) => cell || "NA")]),
    log.replace(/T(\S{8})\.\d+Z/g, " $1"),
    log.replace(/^2000\S+Z/gm, "1/1/2000 0:00"),
    windows1252(`sep=;\n${saved(";")}`),
    utf16(saved("\t")),
    saved(",", (cells) => [...cells, "", ""]),
    saved(",", (cells) => cells.map((cell) => cell.replace(/^\d+$/, "$&.0"))),
    saved(",", (cells, row) => [row === 0 ? "Notes" : `note ${row}`, ...cells.toReversed()]),
  ];
  for (const [i, form] of forms.entries()) {
    assert.deepEqual([await found(form), (await checkText(form)).runs], [[], 1], `${i}`);
  }
});

Deno.test("a cell that was only spelt anew is right, and a changed one among them is not", async () => {
  const team = [{ name: "007", id: 123_456_789_012 }, { name: "NA" }, { name: "true" }];
  const log = logOf(matchOf("haunt", { team }), 100_000)
    .replaceAll(",100000,", ",1e+05,").replaceAll(",123456789012,", ",1.23457E+11,")
    .replace(",007,", ",7,").replace(",NA,", ",,").replace(",true,", ",TRUE,")
    .replace(/T(\S{8})\.\d+Z/g, " $1");
  assert.deepEqual(await found(log), []);
  assert.deepEqual(await found(log.replace("1.23457E+11", "1.23458E+11")), ["4 differs"]);
  assert.deepEqual(await found(log.replace("00:00:01", "00:00:02")), ["7 differs"]);
});

Deno.test("the user is told when timestamps are lost, and the other cells still count", async () => {
  const log = HAUNT.replace(/^2000\S+Z/gm, "00:00.0");
  assert.match((await checkText(log)).notes[0], /timestamps, so they were not checked/);
  assert.deepEqual(await found(log.replace(",Van,", ",Attic,")), ["4 differs"]);
});

Deno.test("a run that a batch's log lacks or repeats is a warning", async () => {
  const logWith = (runs: string) =>
    joined(
      runs.split(" ").map((run) => {
        const [giveUp, seed] = run.split(":").map(Number);
        return {
          match: matchOf("haunt", { giveUp, hunters: 1, boredom: 2, ghostBoredom: 2 }),
          seed,
          key: [giveUp],
        };
      }),
      ["rule_give_up"],
    );
  const said = async (runs: string) =>
    (await checkText(logWith(runs))).findings.kept
      .map(({ severity, code, message }) =>
        `${severity} ${code} ${/seed.*? \d+ .*?\d+/.exec(message)}`
      );
  assert.deepEqual(await said("5:2 5:3 6:0 6:1 6:2 6:3 7:0"), [], "a shard");
  assert.deepEqual(await said("5:0 5:2"), ["warning missing-run seed 1 with rule_give_up 5"]);
  assert.deepEqual(await said("5:0 6:0 6:1"), ["warning missing-run seed 1 with rule_give_up 5"]);
  assert.deepEqual(await said("5:0 5:1 6:1"), ["warning missing-run seed 0 with rule_give_up 6"]);
  assert.deepEqual(await said("5:0 5:1 5:0"), ["warning doubled-run seed 0 with rule_give_up 5"]);
});

Deno.test("lines are counted through a name that spans two", async () => {
  const log = logOf(matchOf("haunt", { team: TEAM }), 1);
  assert.deepEqual(await found(log.replace("'=1+1", "Bob")), ["6 differs"]);
});

Deno.test("a log that this lockstep cannot play is unreadable, with the cause", async () => {
  const causes: [string, RegExp][] = [
    [HAUNT.replace('""format"":1', '""format"":2'), /:2: the log has format 2, .* newer lockstep/],
    [HAUNT.replace('""random""', '""scout""'), /:2: .* the strategy "scout", .* --plugin FILE/],
    [HAUNT.replaceAll(",haunt,1,", ",tag,1,"), /:2: .* the game "tag", .* --plugin FILE/],
    [HAUNT.replaceAll(",haunt,1,", ",haunt,9.0072E+15,"), /:2: a spreadsheet has rounded the seed/],
    [HAUNT.replaceAll(",haunt,1,", ',haunt,"9,0072E+15",'), /:2: .* rounded the seed/],
    [
      HAUNT.replaceAll(",haunt,1,", ",haunt,1.23457E+11,"),
      /:2: a spreadsheet has rounded the seed/,
    ],
    [
      HAUNT.replaceAll(",haunt,1,", ",haunt,123457000000,"),
      /:2: a spreadsheet has rounded the seed/,
    ],
    [HAUNT.replaceAll(",haunt,1,", ",haunt,1234567890123450,"), /:2: .* rounded the seed/],
    [HAUNT.replaceAll('""', '\\"'), /:2: its quotes were saved as \\", which is not CSV/],
    [HAUNT.replace(",fear\n", "\n"), /:2: the header lacks "fear"/],
    [HAUNT.replace("tick", "tock"), /:1: the event log's header is missing or damaged/],
    ["seed,ticks\n1,2\n", /neither an event log nor a classic log/],
    ["", /the file is empty/],
  ];
  for (const [text, cause] of causes) {
    const { status, failures } = await checkText(text);
    assert.equal(status, "unreadable");
    assert.match(failures[0], cause);
  }
});

Deno.test("a log with a plug-in's bot passes once the plug-in is given", async () => {
  const catalog = catalogWith([{ ...BOTS[0], name: "mine", kind: "bot" }]);
  const rules = { ...matchOf("collect").rules, bots: "random+mine" };
  const log = logOf(new Match(catalog.game("collect"), rules), 1);
  assert.match((await found(log))[0], /the log needs the bot "mine"/);
  assert.equal((await checkText(log, { catalog })).status, "clean");
});

Deno.test("a start row that no lockstep wrote is a finding that says why", async () => {
  const more = (json: string, log = HAUNT) => log.replace("}}", `},${json.replaceAll('"', '""')}}`);
  const causes: [string, RegExp][] = [
    [HAUNT.replace("{", "["), /not a JSON object/],
    [HAUNT.replace('""format"":1', '""format"":0'), /its format must be/],
    [HAUNT.replace('""hunters"":2', '""hunters"":1e9'), /hunters must be/],
    [HAUNT.replace('""hunters""', '""__proto__""'), /haunt has no rule "__proto__"/],
    [HAUNT.replace(",haunt,1,", ",hunt,1,"), /its game is "hunt", but the next row's is "haunt"/],
    [HAUNT.replace(",haunt,1,", ",haunt,-1,"), /its seed must be/],
    [HAUNT.replace("2000-01-01", "2000-02-30"), /its timestamp/],
    [more('"rules":null'), /its rules are null/],
    [more('"plugin":"./x.ts"'), /no log of haunt records "plugin"/],
    [more('"humans":[1]'), /no log of haunt records "humans"/],
    [more('"locks":"none"'), /do not go with its threads/],
    [more('"humans":"1"', SAMPLES.collect), /humans must be a list/],
    [more('"humans":[3]', SAMPLES.collect), /a seat must be a whole number from 1 to 2/],
    [more('"botPace":0', SAMPLES.collect), /botPace must be/],
    [more('"threads":"free"', SAMPLES.collect), /collect is never played with the threads/],
  ];
  for (const [text, cause] of causes) {
    assert.deepEqual(await found(text), ["2 differs"]);
    assert.match(await messageFor(text), cause);
  }
});

Deno.test("a start row from before a rule existed gets that rule's default", async () => {
  const older = HAUNT.replace('""giveUp"":10,', "");
  assert.notEqual(older, HAUNT);
  assert.deepEqual(await found(older), []);
});

Deno.test("a start row may be megabytes long", async () => {
  const roster = { types: "AH", names: ["é".repeat(1 << 20), "x"] };
  assert.deepEqual(await found(logOf(matchOf("continents", { roster, epochs: 1 }), 0)), []);
});

Deno.test("an audience hears the rows that agree, and sees the ticks that are whole", async () => {
  const rows = HAUNT.split("\n");
  const cut = rows.findIndex((row) => row.includes(",haunt,1,3,")) + 1;
  const log = EventReader.open(linesOf(`${rows.slice(0, cut).join("\n")}\n`))!;
  const ticks: number[] = [];
  const actions: string[] = [];
  const stop = await replay(log, await new StartReader(log, CATALOG).read(log.seekStart(1)!), {
    sink: ({ action }) => actions.push(action),
    onTick: ({ tick }) => ticks.push(tick),
  });
  assert.deepEqual([stop?.code, stop?.line, ticks], ["unfinished", cut, [0, 1, 2]]);
  assert.deepEqual(actions, rows.slice(1, cut).map((row) => row.split(",")[6]));
});
