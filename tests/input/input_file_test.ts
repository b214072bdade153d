import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Arguments } from "../../lib/cli/arguments.ts";
import { readRules } from "../../lib/cli/rule_flags.ts";
import { tokenize } from "../../lib/cli/tokens.ts";
import { parseCsv } from "../../lib/input/csv_parser.ts";
import { assertRefused, cli, cliOutput, inTempFolder, ROOT } from "../support/cli.ts";
import { CATALOG } from "../support/games.ts";

function read(rule: string, content: string | Uint8Array) {
  return inTempFolder(async (folder) => {
    const game = CATALOG.game(rule === "roster" ? "continents" : "haunt");
    await Deno.writeFile(`${folder}/f.csv`, Buffer.from(content));
    const args = new Arguments(tokenize([`--${rule}`, `${folder}/f.csv`], []), {
      flags: {},
      games: [game],
    });
    return (await readRules(game, args)).resolve()[rule];
  });
}

const cell = (text: string, delimiter: string) =>
  text.includes(delimiter) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
const save = (rows: string[][], delimiter: string, pad = "") =>
  rows.map((row) => row.map((text) => pad + cell(text, delimiter) + pad).join(delimiter)).join(
    "\n",
  );

const LAYOUTS = {
  "as it is": (rows, d) => save(rows, d),
  "spaces around cells": (rows, d) => save(rows, d, "  "),
  "upper-case header": ([header, ...rows], d) =>
    save([header.map((h) => h.toUpperCase()), ...rows], d),
  "empty rows": (rows, d) => `\n${save(rows.flatMap((row) => [row, row.map(() => "")]), d)}\n\n`,
  "a title": (rows, d) => `"Our list, by name; from A to Z\n\n${save(rows, d)}`,
  "Excel's hint": (rows, d) => `sep=${d}\n${save(rows, d)}`,
  "a Markdown fence": (rows, d) => ["```csv", save(rows, d), "```"].join("\n"),
  "other columns": (rows, d) =>
    save(rows.map((row, i) => ["", `n${i}`, ...row.toReversed(), ""]), d),
};
const ENCODINGS = {
  "UTF-8": (text) => text,
  "UTF-8 with BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "UTF-16LE with BOM and CR": (text) =>
    Buffer.from(`\ufeff${text.replaceAll("\n", "\r")}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

for (const rule of ["roster", "team", "house"]) {
  Deno.test(`the sample ${rule} is read the same however it was saved`, async () => {
    const text = await Deno.readTextFile(`${ROOT}data/${rule}.csv`);
    const clean = await read(rule, text);
    for (const delimiter of [",", ";", "\t"]) {
      for (const [layout, lay] of Object.entries(LAYOUTS)) {
        for (const [encoding, encode] of Object.entries(ENCODINGS)) {
          const saved = encode(lay(parseCsv(text), delimiter));
          assert.deepEqual(await read(rule, saved), clean, `${delimiter} ${layout} ${encoding}`);
        }
      }
    }
  });
}

Deno.test("a team is a table or a list, with ids by position and keywords in any case", async () => {
  assert.deepEqual(await read("team", "Device;Name;ID\nEMF;Ann;1e3\n;Bo"), [
    { name: "Ann", id: 1000, device: "emf" },
    { name: "Bo", id: 2 },
  ]);
  const names = ['Doe, "JJ"', "Doe, Jo", "=1+1", '"Ace" Lee', "R2, 7", "李"];
  const list = `Doe, "JJ"\n\n"Doe, Jo",,\n =1+1 \n"Ace" Lee\n"R2, 7"\n李`;
  for (const text of [list, `Name\n${list}`]) {
    assert.deepEqual((await read("team", text)).map(({ name }) => name), names);
  }
});

Deno.test("a title that holds a column's name is not taken for the header", async () => {
  assert.deepEqual(await read("team", "Name,Team A\nname,id\nAnn,7"), [{ name: "Ann", id: 7 }]);
});

Deno.test("a table that a spreadsheet took for one column is read as the table", async () => {
  const saved = '"name,id"\n"Ann,7"\n"""Doe, Jo"",8"\n';
  assert.deepEqual(await read("team", saved), [{ name: "Ann", id: 7 }, { name: "Doe, Jo", id: 8 }]);
});

Deno.test("Windows-1252 is read, with the letters that Latin-1 lacks", async () => {
  const bytes = Uint8Array.from([0x5a, 0x6f, 0xeb, 0x20, 0x80, 0x92, 0x0d, 0x0a]);
  assert.deepEqual(await read("team", bytes), [{ name: "Zoë €’", id: 1 }]);
});

Deno.test("a roster's letters may be spaced, broken or in lower case", async () => {
  for (const text of ["AHHAHD2", "AHHAHD2\r\n", " a h h\na h\n\nd 2 ", "A,H,H,A,H,D2"]) {
    assert.deepEqual(await read("roster", text), { types: "AHHAH", dragon: 2 });
  }
  assert.deepEqual(await read("roster", "type\na\nH\n"), { types: "AH" });
});

Deno.test("a door given again counts once", async () => {
  assert.deepEqual(await read("house", "from,to\na,b\nb,a\na,b"), [{ from: "a", to: "b" }]);
});

const chain = (rooms: number) =>
  `from,to\n${Array.from({ length: rooms - 1 }, (_, i) => `r${i},r${i + 1}`).join("\n")}`;

Deno.test("files at the limits are read", async () => {
  assert.equal((await read("house", chain(1000))).length, 999);
  assert.equal((await read("team", "x\n".repeat(256))).length, 256);
  assert.equal((await read("roster", "AH".padEnd(2 ** 20))).types, "AH");
});

Deno.test("a wrong file is refused with its name, the line and the cause", async () => {
  const cases = [
    ["team", "name,device\n\nAnn,emf\nBo,orb", /:4: there is no device "orb". Did you mean orbs/],
    ["team", 'name,id\n"A\nn",2\nBo,', /:4: the id 2 already belongs to "A\\nn"/],
    ["team", "name,id\nAnn,68057", /:2: the id 68057 is the ghost's/],
    ["team", "name,id\nAnn,1.5", /:2: an id must be a whole number .* not "1.5"/],
    ["team", "name,id\nAnn,-1", /:2: an id must be a whole number/],
    ["team", "name;id\nAnn;1.000", /:2: an id must be a whole number in digits/],
    ["team", "name,id\nAnn,1.01235E+11", /:2: an id must be a whole number in digits/],
    ["team", "Ann\nBo\nName\nDi", /:3: "name" is read as the header, so the lines above/],
    ["team", "name,id\n,1", /:2: a hunter needs a name/],
    ["team", "name,id\nDoe, Jo,1", /:2: the row has more cells than the header/],
    ["team", 'name,id\nAnn,1\n"Bo,2\nCy,3', /:3: a cell that starts with a double quote/],
    ["team", "Ann,1,emf", /:1: "Ann,1,emf" looks like several cells/],
    ["team", "nmae;id\nAnn;1", /:1: "nmae;id" looks like several cells/],
    ["team", "name,devise\nAnn,emf", /:1: the column "devise" is not read/],
    ["team", "name,Name\nAnn,Bo", /:1: the header has the column "name" twice/],
    ["team", "title\nname,id\n", /:2: there are no rows/],
    ["team", "x\n".repeat(257), /:257: a team has at most 256/],
    ["team", " \r\n,,\n", /:1: the file is empty/],
    ["team", Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 6, 0, 0, 0, 200), /:1: the file is binary/],
    ["team", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 0x1a, 10), /:1: the file is binary/],
    ["team", "x".repeat(2 ** 20 + 1), /: the file is larger than the limit of 1 MiB/],
    ["roster", "AH\nAHD4", /:2: the dragon starts on continent 4, but the continents are 0 to 3/],
    ["roster", "AH\nAXH", /:2: "X" in "AXH" is not a player/],
    ["roster", "A\nH\nD", /:3: D must be followed by a continent/],
    ["roster", "AHD1\nA", /:2: only one number may follow D/],
    ["roster", "type,name\nA,x\nD,y", /:3: a player's type must be A or H, not "D"/],
    ["roster", "type\nA\nHA", /:3: a player's type must be A or H, not "HA"/],
    ["roster", "A".repeat(1e6 + 1), /:1: a roster holds at most 1,000,000/],
    ["house", "from,to\na,b\nb,a\nc,d", /:4: there is no way from "c" to the van, "a"/],
    ["house", "from,to\na,b\nb,b", /:3: a door leads from "b" to itself/],
    ["house", "from,to\na,b\nB,c", /:3: "B" and "b" differ only in letter case/],
    ["house", "from,to\na,caf\u00e9\ncafe\u0301,a", /:3: .* differ only in .* Unicode form/],
    ["house", "from,to\na,b c\nb\u00a0 c,a", /:3: .* differ only in letter case, spacing/],
    ["house", "from,to\na", /:2: a door needs two rooms/],
    ["house", "\na,b", /:2: a house needs a header/],
    ["house", chain(1001), /:1001: a house has at most 1,000 rooms/],
  ];
  for (const [rule, content, message] of cases) {
    await assert.rejects(read(rule, content), new RegExp(`f\\.csv${message.source}`));
  }
});

Deno.test("names reach the log and the terminal as text, from standard input too", async () => {
  const options = { stdin: "=1+1\n\x1b[31mRed\n", permissions: [] };
  const log = await cliOutput("haunt --seed 1 --team -", options);
  assert.match(log, /,hunter,1,enter,'=1\+1,Van,/);
  assert.match(log, /""name"":""=1\+1""/);
  const text = await cliOutput("haunt --seed 1 --team - --format text", options);
  assert.ok(text.includes("\\u001b[31mRed arrives") && !text.includes("\x1b"));
  assertRefused(await cli("haunt --team data/team.csv", { permissions: [] }), /add -R/);
  assertRefused(await cli("haunt --team nowhere.csv"), /"nowhere.csv": no such file/);
});
