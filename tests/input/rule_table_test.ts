import assert from "node:assert/strict";
import { checkTable } from "../../lib/engine/table_rule.ts";
import { readRuleTable } from "../../lib/input/rule_table.ts";
import { TextFile } from "../../lib/input/text_file.ts";

const TOWNS = { town: "text", people: "whole", share: "real" };

function read(text, columns = TOWNS, optional = []) {
  const spec = { kind: "table", help: "", columns, optional };
  const { value } = readRuleTable(new TextFile(text, "t.csv"), spec);
  return checkTable(value, { key: "towns", spec });
}

Deno.test("a table gives the same rows in each country's notation", () => {
  const rows = [{ town: "NA", people: 1234, share: 0.5 }, { town: "007", people: -2, share: 1.25 }];
  for (
    const text of [
      "town,people,share\nNA,1234,0.5\n007,-2,1.25\n",
      'Census\n\nShare,Note,TOWN,People\n.5,x, NA ,"1,234"\n,,,\n1.250,,007,−2.0\n',
      "town;people;share\nNA;1.234;0,5\n007;-2;1,250\n",
      "town\tpeople\tshare\nNA\t1\u202f234\t5e-1\n007\t-2\t1,25\n",
      'town,people,share\nNA,1\'234,"0,5"\n007,-2,"1,250"\n',
    ]
  ) assert.deepEqual(read(text), rows, text);
});

Deno.test("in plain CSV, three decimals are a fraction and a quoted comma parts thousands", () => {
  assert.deepEqual(read('town,people,share\nA,"1,234",1.234\n'), [
    { town: "A", people: 1234, share: 1.234 },
  ]);
});

Deno.test("a number that may be read in two ways is refused with both", () => {
  for (
    const [text, message] of [
      ["town;people;share\nA;1;1,234\n", /"share", "1,234" may be 1.234 or 1234. Write 1,2340 or/],
      ["town;people;share\nA;1.000;1\n", /"people", "1.000" may be 1 or 1000. Write 1 or 1000/],
      ["town,people,share\nA,12.000,1\n", /"12.000" may be 12 or 12000/],
      ["town;people;share\nA;1;0.5\nB;1;0,5\nC;1;2.500\n", /t.csv:4: .* may be 2.5 or 2500/],
    ]
  ) assert.throws(() => read(text), message);
});

Deno.test("a fault in a table names its line, its column and its cause", () => {
  for (
    const [text, message] of [
      ["town,people,share\nA,1,1\nB,many,1\n", /t.csv:3: in the column "people", "many" is not a/],
      ["town,people,share\nA,1,5%\n", /"5%" is not a number. Write it in digits/],
      ["town,people,share\nA,0x10,1\n", /"0x10" is not a number/],
      ["town,people,share\nA,1.01235E+11,1\n", /a spreadsheet has rounded "1.01235E\+11"/],
      ["town,people,share\nA,1.5,1\n", /"people" must be a whole number, not 1.5/],
      ["town,people,share\nA,9007199254740993,1\n", /"people" must be a whole number/],
      ["town,people,share\nA,1,1e999\n", /"share" must be a number, not Infinity/],
      ["town,people,share\nA,NA,1\n", /no value for "people"/],
      ["town,people,share\n,1,1\n", /no value for "town"/],
      ["Title\ntown,share\nA,1\n", /t.csv:2: the header lacks "people"/],
      ["town,peple,share\nA,1,1\n", /t.csv:1: the column "peple" is not read. Did you mean/],
      ["town,people,share\nA,1,1\nB,2,1\nTotal,3,\n", /t.csv:4: this row holds the totals/],
      ["A,1,1\n", /t.csv:1: the table needs a header row, such as town,people,share/],
    ]
  ) assert.throws(() => read(text), message);
});

Deno.test("an optional column may be empty or absent, even beside one that is spelt like it", () => {
  const columns = { cost_a: "whole", cost_b: "whole", isPort: "switch" };
  const optional = ["cost_b", "isPort"];
  assert.deepEqual(read("Cost A,is_port\n1,TRUE\n2,no\n3,\n", columns, optional), [
    { cost_a: 1, isPort: true },
    { cost_a: 2, isPort: false },
    { cost_a: 3 },
  ]);
  assert.throws(() => read("cost_a,isport\n1,maybe\n", columns, optional), /neither yes nor no/);
});
