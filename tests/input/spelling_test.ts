import assert from "node:assert/strict";
import { textOfCell } from "../../lib/log/csv_cell.ts";
import { isSameCell, isSameTime, numberIn, readTimestamp } from "../../lib/input/spelling.ts";
import { findHeader } from "../../lib/input/header.ts";
import { wholeRow } from "../../lib/input/split_row.ts";
import { linesOf } from "../support/logs.ts";

// From `date -u -d 2024-03-01T12:00:05Z +%s`.
const NOON_AND_FIVE_SECONDS_MS = 1_709_294_405_000;

Deno.test("a timestamp is read as pandas, DuckDB and R spell it", () => {
  const spellings = [
    "2024-03-01T12:00:05.250Z",
    " 2024-03-01 12:00:05.250000+00:00 ",
    "2024-03-01 13:00:05.25+01",
    "2024-03-01 17:30:05.250+0530",
    "2024-03-01 01:00:05.250-11",
  ];
  for (const text of spellings) {
    assert.equal(readTimestamp(text), NOON_AND_FIVE_SECONDS_MS + 250, text);
  }
  assert.equal(readTimestamp("noon"), undefined);
});

Deno.test("a time must agree in all the digits that it has", () => {
  const agrees = (time: string) => isSameTime(NOON_AND_FIVE_SECONDS_MS + 250, `2024-03-01 ${time}`);
  for (const time of ["12:00:05.250", "12:00:05", "12:00"]) assert.ok(agrees(time), time);
  for (const time of ["12:00:05.251", "12:00:04", "11:59", "noon"]) assert.ok(!agrees(time), time);
});

Deno.test("a cell may be spelt otherwise, but may not say anything else", () => {
  const cells = [
    // What was written, what says the same, and what does not.
    [undefined, ["", "NA", "<NA>", "null", " None "], ["0", "NAN1", "ANA"]],
    ["true", ["TRUE", "True"], ["FALSE", "1"]],
    ["Ann", [" Ann ", "'Ann"], ["ann", "Anne", "", "NA"]],
    ["a\nb", ["a\r\nb"], ["a b"]],
    ["=1+1", ["'=1+1"], ["2"]],
    [0, ["0.0", "0,0"], ["", "NA", "0x0"]],
    [-12_345_678, ["-12345678.0", "-1.2345678E+07"], ["12345678", "-1.23457E+07"]],
    [123_456_789_012, ["1.23457E+11", "1,23456789e11"], ["1.2346E+11", "1.23456E+11"]],
    [2 / 3, ["0.666667", ".666666666666667"], ["0.66667", "0.666666"]],
  ] as const;
  for (const [written, same, other] of cells) {
    for (const found of same) assert.ok(isSameCell(written, found), `${written} is ${found}`);
    for (const found of other) assert.ok(!isSameCell(written, found), `${written} is not ${found}`);
  }
});

Deno.test("a cell's text loses its quotes and its guard against formulas, and no other mark", () => {
  assert.deepEqual(
    ["'=1+1", `"'-1, ""b"""`, "'tis", "a=b'", "x=1"].map(textOfCell),
    ["=1+1", '-1, "b"', "'tis", "a=b'", "x=1"],
  );
});

Deno.test("a number may have either decimal mark, and a whole one its thousands apart", () => {
  const cells = [" -1,5 ", "1,234.5", "1.234,5", "1,234", "1e+05", "#N/A", "", "1 x"];
  const read = (isWhole: boolean) => cells.map((cell) => numberIn(cell, { isWhole }));
  assert.deepEqual(read(false), [-1.5, 1234.5, 1234.5, 1.234, 100_000, undefined, undefined, NaN]);
  assert.deepEqual(read(true), [-1.5, 1234.5, 1234.5, 1234, 100_000, undefined, undefined, NaN]);
  assert.equal(numberIn("-12 345 678", { isWhole: true }), -12_345_678);
});

Deno.test("a header's padding is no column", () => {
  assert.deepEqual(findHeader(["Seed; Tick;;"], { required: ["seed", "tick"] })?.columns, [
    "seed",
    "tick",
  ]);
});

Deno.test("a quoted cell goes on over lines, unless it is never closed", () => {
  const closed = linesOf('b\nc\nd",2\nnext\n');
  const open = linesOf("next\nlast\n");
  assert.deepEqual([wholeRow('1,"a', closed), closed.take()], ['1,"a\nb\nc\nd",2', "next"]);
  assert.deepEqual([wholeRow('1,"a', open), open.take()], ['1,"a', "next"]);
});
