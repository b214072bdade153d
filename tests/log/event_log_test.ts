import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseCsv } from "../../lib/input/csv_parser.ts";
import { parseStart } from "../../lib/log/start_time.ts";
import { CsvBuffer } from "../../lib/log/csv_buffer.ts";
import { EventLog } from "../../lib/log/event_log.ts";
import { CATALOG } from "../support/games.ts";

const textOf = (buffer: CsvBuffer) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(buffer.take());

Deno.test("a cell is quoted only if it must be, and text is never a formula", () => {
  const cells = [0, -5, 2 ** 53 - 1, 2147483647, undefined, "", " a b", "Zoë李", "a-b", "'x"];
  assert.equal(
    textOf(new CsvBuffer().row(cells)),
    "0,-5,9007199254740991,2147483647,,, a b,Zoë李,a-b,'x\n",
  );
  assert.equal(
    textOf(new CsvBuffer().row(['Doe, "JJ"', "a\nb", "=1+1", "+1", "-1", "@x", "\tx", "\rx"])),
    `"Doe, ""JJ""","a\nb",'=1+1,'+1,'-1,'@x,'\tx,"'\rx"\n`,
  );
});

Deno.test("any text survives a CSV parser, but for the guard against formulas", async () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: "grapheme", size: "large" }));
  await fc.assert(
    fc.property(fc.array(text, { minLength: 2 }), (cells) => {
      const guarded = cells.map((cell) => "=+-@\t\r".includes(cell[0] ?? "x") ? `'${cell}` : cell);
      assert.deepEqual(parseCsv(textOf(new CsvBuffer().row(cells))), [guarded]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("the clock gives a second a tick, a millisecond a row, and starts afresh", () => {
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, { games: [], startMs: parseStart("2023-12-31T23:59:58.999Z") });
  const times = (ticks: number[]) => {
    const sink = log.sink({ game: "g", seed: 1 });
    for (const tick of ticks) sink({ role: "r", action: "a" }, tick);
    return textOf(buffer).trim().split("\n").map((row) => row.split(",")[0]);
  };
  assert.deepEqual(times([0, 0, 1, 1, 75]), [
    "2023-12-31T23:59:58.999Z",
    "2023-12-31T23:59:59.000Z",
    "2023-12-31T23:59:59.999Z",
    "2024-01-01T00:00:00.000Z",
    "2024-01-01T00:01:13.999Z",
  ]);
  assert.deepEqual(
    times([...Array(1500).fill(0), 1, 2]).slice(-2),
    ["2024-01-01T00:00:00.499Z", "2024-01-01T00:00:00.999Z"],
  );
});

Deno.test("a stream of all games has each column once", () => {
  assert.equal(
    new EventLog(new CsvBuffer(), { games: CATALOG.games }).columns.join(),
    "timestamp,game,seed,tick,role,id,action,detail," +
      "place,to_place,a,h,row,col,score,device,boredom,fear",
  );
});

Deno.test("a start is ISO 8601, in UTC unless it says otherwise", () => {
  assert.equal(parseStart("1970-01-02"), 86_400_000);
  assert.equal(parseStart("1970-01-01 02:00+01:00"), 3_600_000);
  assert.equal(parseStart("1970-01-01T00:00:01.5"), 1_500);
  const days = ["2023-02-30", "01/02/2024", "1969-12-31", "9999-01-01"];
  for (const text of [...days, "2024-01-01T25:00", "2024-01-01 noon"]) {
    assert.throws(() => parseStart(text), /start must be a time/, text);
  }
});
