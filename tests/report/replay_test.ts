import assert from "node:assert/strict";
import { Simulation } from "../../lib/engine/simulation.ts";
import { CsvBuffer } from "../../lib/log/csv_buffer.ts";
import { EventLog } from "../../lib/log/event_log.ts";
import { PageBudget, Timeline } from "../../lib/page/timeline.ts";
import { report } from "../../lib/report/report.ts";
import { inTempFolder } from "../support/cli.ts";
import { CATALOG, eventsOf, logOf, matchOf } from "../support/games.ts";
import { HOSTILE, pageOf, refusal, replayOf, textsOf } from "./support.ts";

const HAUNT = logOf(matchOf("haunt"), 42);
const HEADER = "timestamp,game,seed,tick,role,id,action,detail,pot\n";

function foreignLog(...rows: string[]): string {
  return HEADER + rows.map((row) => `2000-01-01T00:00:00.000Z,dice,7,${row}\n`).join("");
}

Deno.test("the ring after one epoch is the worked example's", async () => {
  const roster = { types: "AHAHAHAAHHAAAAHHAAHAHHHHHHHHAA", dragon: 2 };
  const match = matchOf("continents", { roster, epochs: 1, dragonMeals: 1, respawn: true });
  const { texts, words } = await replayOf(await pageOf(logOf(match, 0)));
  assert.deepEqual(
    texts(1, ".land .token").join(" "),
    "4 5 17 18 21 9 10 1 3 22 14 6 8 23 24 19 20 12 13 25",
  );
  assert.equal(texts(1, ".token").slice(20).join(" "), "26 27 28 29 30 2 7 15 11 16");
  assert.equal(texts(1, '[title="The dragon is on continent 1"]').length, 1);
  assert.deepEqual(words(1).slice(0, 2), [
    "3 A and 2 H fight on continent 0.",
    "2H is killed on continent 0.",
  ]);
});

Deno.test("a crowded ring is drawn as bars, with the true totals", async () => {
  const match = matchOf("continents", { continents: 100, players: 1000, epochs: 2 });
  const { texts } = await replayOf(await pageOf(logOf(match, 1)));
  const { alive_a, alive_h } = new Simulation(match, 1).finish().measure();
  assert.deepEqual(texts(2, ".census span"), [`${alive_a} A`, `${alive_h} H`]);
  assert.deepEqual([texts(2, ".land").length, texts(2, ".spokes path").length], [0, 2]);
});

Deno.test("every tick of collect shows the squares and scores of its log", async () => {
  const match = matchOf("collect", { size: 6, players: 3, itemPercent: 30 });
  const { texts, lastTick } = await replayOf(await pageOf(logOf(match, 5)));
  const events = eventsOf(match, 5);
  assert.equal(lastTick, events.at(-1)!.tick);
  for (let tick = 0; tick <= lastTick; tick++) {
    for (const id of [1, 2, 3]) {
      const { row, col, score } = events
        .findLast((event) => event.role === "player" && event.id === id && event.tick <= tick)!;
      assert.ok(texts(tick, `[title="row ${row}, column ${col}"] .token`).includes(`${id}`));
      assert.equal(texts(tick, "output")[id - 1], `${score}`);
    }
  }
});

Deno.test("the case file narrows the suspects down to the ghost", async () => {
  const match = matchOf("haunt", { ghost: "oni", boredom: 200, fear: 200, ghostBoredom: 200 });
  const { texts, lastTick } = await replayOf(await pageOf(logOf(match, 2)));
  assert.equal(texts(0, ".suspects b").length, 24);
  assert.deepEqual(texts(lastTick, ".found"), ["✓ emf", "✓ temp", "✓ infrared"]);
  assert.deepEqual(texts(lastTick, ".suspects b"), ["oni"]);
});

Deno.test("names stay text, and very long ones are cut", async () => {
  const team = [{ name: HOSTILE }, { name: "x".repeat(5000) }, { name: "a\u202eb" }];
  const house = [{ from: '"><i>', to: HOSTILE }];
  const page = await pageOf(logOf(matchOf("haunt", { team, house }), 1));
  const { texts } = await replayOf(page);
  assert.deepEqual(texts(0, "li h3 span"), [
    HOSTILE,
    `${"x".repeat(47)}…${"x".repeat(32)}`,
    "a\\u202eb",
  ]);
  assert.deepEqual(texts(0, ".room h3"), ['"><i>', "1. </script><img…lert(1)>"]);
  assert.equal(texts(0, "li > b")[1], HOSTILE);
  assert.deepEqual([...texts(0, "img"), ...textsOf(page, "img")], []);
});

Deno.test("names that are cut, or the same, can be told apart", async () => {
  const room = (wing: string) => `Great-Aunt Philomena's ${wing} Second-Best Bedroom`;
  const house = ["East", "West"].map((wing) => ({ from: "Van", to: room(wing) }));
  const team = [{ name: "Ann" }, { name: "Ann", id: 9 }, { name: "Bo", id: 2 }];
  const { texts, words } = await replayOf(
    await pageOf(logOf(matchOf("haunt", { team, house }), 1)),
  );
  assert.deepEqual(texts(0, ".room h3"), [
    "Van",
    "1. Great-Aunt … Bedroom",
    "2. Great-Aunt … Bedroom",
  ]);
  assert.deepEqual(texts(0, "li > b").slice(0, 3), ["Van", room("East"), room("West")]);
  assert.deepEqual(texts(0, "li h3 span"), ["Ann (id 1)", "Ann (id 9)", "Bo (id 2)"]);
  assert.deepEqual(words(0).slice(1).map((text) => text.split(" arrives")[0]), [
    "Ann (id 1)",
    "Ann (id 9)",
    "Bo",
  ]);
});

Deno.test("the haunt marks each first find, the solving and the exits", async () => {
  const match = matchOf("haunt");
  const page = await pageOf(logOf(match, 4036));
  const { marks, words } = await replayOf(page);
  const events = eventsOf(match, 4036);
  assert.deepEqual(textsOf(page, ".title p"), [
    "The ghost was: thaye. Solved at tick 65, and over after 81 ticks.",
  ]);
  const finds = events.filter(({ action }) => action === "collect");
  const firsts = finds.filter((find) =>
    finds.find(({ detail }) => detail === find.detail) === find
  );
  const exits = events.filter(({ action }) => action === "leave");
  const ticks = [...firsts, ...exits, { tick: 65 }].map(({ tick }) => tick);
  assert.deepEqual(marks.map(({ tick }) => tick), ticks.sort((a, b) => a - b));
  assert.ok(words(65).includes("That solves the case: thaye."));
  // Seed 42 finds emf at ticks 10 and 17.
  const { words: again } = await replayOf(await pageOf(HAUNT));
  assert.ok(again(10).includes("Hunter 3 finds emf in Hallway!"));
  assert.ok(again(17).includes("Hunter 1 finds emf in Kitchen! It is already in the case file."));
});

Deno.test("collect marks each change of the lead", async () => {
  const match = matchOf("collect", { players: 3 });
  const scores = [0, 0, 0];
  const leads = [];
  for (const [tick, events] of Map.groupBy(eventsOf(match, 1), ({ tick }) => tick)) {
    for (const { action, id } of events) if (action === "collect") scores[id - 1]++;
    const [best, next] = scores.toSorted((a, b) => b - a);
    const text = `Player ${scores.indexOf(best) + 1} takes the lead.`;
    if (best > next && text !== leads.at(-1)?.[1]) leads.push([tick, text]);
  }
  const { marks } = await replayOf(await pageOf(logOf(match, 1)));
  assert.deepEqual(marks.map(({ tick, sentence }) => [tick, sentence[1]]), leads);
  assert.ok(leads.length > 1);
});

Deno.test("a thousand rooms are all on the plan, with a crowd counted", async () => {
  const house = Array.from({ length: 999 }, (_, i) => ({ from: `r${i >> 1}`, to: `r${i + 1}` }));
  const match = matchOf("haunt", { house, hunters: 256, capacity: 257, boredom: 2 });
  const { texts } = await replayOf(await pageOf(logOf(match, 1)));
  assert.equal(texts(0, ".room").length, 1000);
  assert.deepEqual(texts(0, ".van .who"), ["256"]);
});

Deno.test("a log without its end is replayed as far as it goes, and says so", async () => {
  const page = await pageOf(HAUNT.slice(0, HAUNT.search(/^.*,haunt,42,10,/m)));
  assert.equal((await replayOf(page)).lastTick, 9);
  assert.deepEqual(textsOf(page, ".title p"), ["The log stops before the game's end."]);
});

Deno.test("a game that two people quit shows their own moves", async () => {
  const match = matchOf("collect", { size: 5 }, { humans: [1, 2] });
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, { games: [match.game] });
  buffer.row(log.columns);
  const simulation = new Simulation(match, 1, { sink: log.sink({ game: "collect", seed: 1 }) });
  simulation.apply(["down", "down"]);
  const { words, lastTick } = await replayOf(await pageOf(new TextDecoder().decode(buffer.take())));
  assert.equal(lastTick, 1);
  assert.equal(words(0)[1], "Player 1 (human) starts at row 0, column 0.");
  assert.equal(words(1)[0], "Player 1 moves down to row 1, column 0.");
  assert.equal(words(1).at(-1), "Player 2 hits the edge at row 4, column 4.");
});

Deno.test("a log that differs from its replay is refused at that line", async () => {
  const lines = HAUNT.split("\n");
  lines[20] = lines[20].replace(/\d+,(\d*)$/, "99,$1");
  await assert.rejects(pageOf(lines.join("\n")), refusal(/log\.csv:21: the log differs/));
});

Deno.test("what is no log, or holds no whole tick, is refused with the cause", async () => {
  await assert.rejects(pageOf("a,b\n1,2\n"), refusal(/is not an event log/));
  await assert.rejects(pageOf("\0\x01\0\0\0"), refusal(/is not an event log/));
  await assert.rejects(pageOf(HEADER), refusal(/There is no run in/));
  await assert.rejects(pageOf(HAUNT.split("\n", 3).join("\n")), refusal(/during the setup/));
});

Deno.test("of many runs the first is replayed, or the first with the seed", async () => {
  const log = HAUNT + logOf(matchOf("haunt"), 43).replace(/.*\n/, "");
  assert.deepEqual(textsOf(await pageOf(log), "h1"), ["haunt seed 42"]);
  assert.deepEqual(textsOf(await pageOf(log, { seed: 43 }), "h1"), ["haunt seed 43"]);
  await assert.rejects(pageOf(log, { seed: 44 }), refusal(/no run with the seed 44/));
});

Deno.test("a folder gives one page of its logs, in the games' order", async () => {
  await inTempFolder(async (folder) => {
    await assert.rejects(report(folder, { catalog: CATALOG }), refusal(/holds no log/));
    for (const { name } of CATALOG.games) {
      Deno.writeTextFileSync(`${folder}/${name}.csv`, logOf(matchOf(name), 1));
    }
    Deno.writeTextFileSync(`${folder}/haunt_ticks.csv`, "seed,tick\n1,0\n");
    const page = await report(folder, { catalog: CATALOG });
    assert.deepEqual(textsOf(page, "[data-tab]"), ["continents", "collect", "haunt"]);
  });
});

Deno.test("a game that is not loaded still gets its events, tick by tick", async () => {
  const rows = ["0,game,,start,{},", "1,die,2,roll,six,6", "3,die,1,hold,,", "3,game,,end,{},"];
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  const { lastTick, words } = await replayOf(await pageOf(foreignLog(...rows), { warn }));
  assert.match(warnings.join(), /"dice" is not built in.*unchecked/);
  assert.equal(lastTick, 3);
  assert.deepEqual([1, 2, 3].map(words), [["die 2 roll six (pot 6)"], [], ["die 1 hold"]]);
  const backwards = foreignLog(rows[0], rows[2], rows[1]);
  await assert.rejects(pageOf(backwards), refusal(/:4: the tick must be 3 or later/));
});

Deno.test("a run past either limit is refused with that limit", () => {
  for (
    const [left, limit] of [[{ events: 1 }, /500,000 events/], [{ bytes: 9 }, /64 MB/]] as const
  ) {
    const timeline = new Timeline("log", Object.assign(new PageBudget(), left));
    assert.throws(() => {
      timeline.countEvent();
      timeline.countEvent();
      timeline.add([], []);
    }, refusal(limit));
  }
});

Deno.test("the same log gives the same page", async () => {
  assert.equal(await pageOf(HAUNT), await pageOf(HAUNT));
});

Deno.test("a crowded ring lists its players' names by continent", async () => {
  const names = Array.from({ length: 30 }, (_, i) => `Name ${i + 1}`);
  const match = matchOf("continents", {
    continents: 40,
    roster: { types: "AH".repeat(15), names },
  });
  const { texts } = await replayOf(await pageOf(logOf(match, 1)));
  const lines = texts(0, "li");
  assert.equal(lines.length, 41);
  assert.deepEqual(lines.join().match(/Name \d+/g)!.sort(), names.toSorted());
  assert.match(lines[0], /^Continent 0: 1A \(Name 1\)/);
});
