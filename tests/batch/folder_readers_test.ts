import assert from "node:assert/strict";
import { RunReader } from "../../lib/batch/folder/run_reader.ts";
import { openLines } from "../../lib/input/line_reader.ts";
import { numberIn } from "../../lib/input/spelling.ts";
import { TableReader } from "../../lib/input/table_reader.ts";
import { CsvBuffer } from "../../lib/log/csv_buffer.ts";
import { inTempFolder } from "../support/cli.ts";
import { experimentOf } from "./support.ts";

const TEXTS = ["Ann", "Zoë 李", 'a "b", c', "two\nlines", " ", ""];
const WHOLES = [0, -1, 1234, 2 ** 53 - 1, undefined];
const REALS = [0.1, -2.5e-9, 1e21, 3, 1 / 3, -0.5, undefined];

Deno.test("the fast reader of runs gives what the plain reader of tables does", () =>
  inTempFolder(async (folder) => {
    // Enough rows to fill the fast reader's buffer twice.
    const played = 5_000;
    const measures = { who: "text", steps: "whole", speed: "real" } as const;
    const experiment = { ...await experimentOf(`haunt --runs ${played}`), measures };
    const written = Array.from({ length: played }, (_, i) => [
      experiment.firstSeed + i,
      ...[TEXTS, WHOLES, REALS].map((values) => values[i % values.length]),
    ]);
    const buffer = new CsvBuffer().row(["seed", ...Object.keys(measures)]);
    for (const row of written) buffer.row(row);
    const bytes = buffer.take();
    const path = `${folder}/runs.csv`;
    Deno.writeFileSync(path, bytes);

    using lines = openLines(path);
    const plain = [...TableReader.withColumns(lines, ["seed"])!.rows()]
      .map(({ cells }) => cells.map((cell, i) => i === 1 ? cell : numberIn(cell)));
    const table = { experiment, name: "runs", path, played, length: bytes.length } as const;
    using reader = new RunReader(table, { hasTexts: true });
    const fast = [];
    for (const _ of reader.tasks()) {
      while (reader.next()) fast.push([reader.seed, reader.texts[0], ...reader.cells.slice(1)]);
    }
    assert.deepEqual(fast, plain);
    assert.deepEqual(plain, written);
  }));
