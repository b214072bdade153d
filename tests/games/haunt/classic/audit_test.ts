import assert from "node:assert/strict";
import { classic } from "../../../../lib/games/haunt/classic/mod.ts";
import { ROOT } from "../../../support/cli.ts";
import { matchOf } from "../../../support/games.ts";
import {
  audit,
  classicLogsOf,
  type Files,
  places,
  utf16,
  windows1252,
} from "../../../support/logs.ts";
import { FAULTS } from "./faults.ts";
import {
  ADA,
  ada,
  appended,
  BACK_IN,
  BEN,
  benBack,
  changed,
  crowd,
  DEE,
  dee,
  deesCounters,
  file,
  game,
  GHOST,
  ghost,
  idler,
  LATER_MS,
  resaved,
  rounded,
  short,
  START_MS,
  stopped,
} from "./support.ts";

for (const [name, files, ...expected] of FAULTS) {
  Deno.test(`${name} gives ${expected.join(", ")}`, () => assert.deepEqual(short(files), expected));
}

Deno.test("the manual lists the codes of the planted faults, each under its severity", () => {
  const manual = Deno.readTextFileSync(`${ROOT}docs/findings.md`);
  const tables = manual.matchAll(/^\| (Error|Warning) .*\n(?:\|.*\n)+/gm);
  const listed = [...tables].flatMap(([table, severity]) =>
    [...table.matchAll(/^\| `(.*?)`/gm)].map(([, code]) => `${severity.toLowerCase()} ${code}`)
  );
  const found = FAULTS.flatMap(([, files]) => audit(files));
  assert.deepEqual(
    new Set(listed),
    new Set(found.map(({ severity, code }) => `${severity} ${code}`)),
  );
  assert.deepEqual(new Set(classic.codes), new Set(found.map(({ code }) => code)));
});

const ALLOWED: Record<string, Files> = {
  "a correct game, whose counters skip and whose returns are not all logged": game(),
  "a raw name": ada({ 1: 'Van,emf,0,0,INIT,"Doe, "JJ;\t=1,MOVE,' }),
  "a SWAP to the same device, and two running": ada({
    9: [",emf,5,0,SWAP,emf->emf", ",orbs,5,0,SWAP,emf->orbs", ",temp,5,0,SWAP,orbs->temp"],
  }),
  "RETURN_START repeated": ada({ 7: ["Hallway,emf,4,0,RETURN_START,start", ADA[6]] }),
  "RETURN_START in the van": ada({ 2: ["Van,emf,1,0,RETURN_START,start", ADA[1]] }),
  "RETURN_COMPLETE missing, or with no start": ada({
    8: [],
    2: [ADA[7].replace("5", "1"), ADA[1]],
  }),
  "collecting while returning": ada({ 4: ADA[4], 5: ADA[3] }),
  "the ghost in the van, and collecting there": game(
    changed(ADA, { 4: [], 8: "Van,emf,5,0,EVIDENCE,emf" }),
    changed(GHOST, {
      4: "Hallway,,3,0,MOVE,Van",
      5: "Van,,4,0,EVIDENCE,emf",
      6: [],
      7: "Van,,15,0,EXIT,",
    }),
  ),
  "leaving in mid-return": game([...ADA.slice(0, 6), "Hallway,emf,15,0,EXIT,bored"]),
  "acting at the limit and one above": rounded(ada({
    14: "Van,prints,15,15,MOVE,Hallway",
    15: "Hallway,prints,16,16,EVIDENCE,prints",
  })),
  "a meeting with the ghost": dee({}),
  "fear on the row that leads to the ghost": deesCounters(
    "0,0",
    "1,0",
    "0,1",
    "1,1",
    "2,1",
    "3,1",
    "15,1",
  ),
  "fear where the ghost logs its coming a row late": dee(
    {
      5: "Hallway,orbs,0,2,MOVE,Kitchen",
      6: "Kitchen,orbs,1,2,MOVE,Garage",
      7: "Garage,orbs,15,2,EXIT,bored",
    },
    { 6: "Basement,,2,0,MOVE,Hallway", 7: [], 8: [], 9: [], 10: "Hallway,,15,0,EXIT," },
  ),
  "boredom that may have risen again once the ghost had gone": dee(
    {
      4: "Basement,orbs,2,1,MOVE,Hallway",
      5: "Hallway,orbs,3,1,MOVE,Kitchen",
      6: "Kitchen,orbs,4,1,MOVE,Garage",
    },
    {
      5: "Basement,,1,0,MOVE,Basement Hallway",
      6: [],
      7: [],
      8: [],
      9: [],
      10: "Basement Hallway,,15,0,EXIT,",
    },
  ),
  "a hunter who may have reached the van before the case was solved": benBack(150, ...BACK_IN),
  "a hunter who reaches a limit and the van at once": {
    ...benBack(151, "Van,orbs,15,0,EXIT,bored"),
    "log_2.csv": benBack(151, "Van,orbs,15,0,EXIT,bored")["log_2.csv"].replace(",2,0,", ",14,0,"),
  },
  "a hunter left by an earlier run, whose ghost's log is gone": {
    ...game(ADA, GHOST, LATER_MS),
    ...file("hunter", 2, DEE),
  },
  "eight hunters and the ghost in the hallway": crowd(8, { ghostsRoom: "Hallway" }),
  "a ghost that idles in company for 13 turns": rounded(idler(13)),
  "a ghost that haunts once in company": rounded(idler(30, "Basement,,0,0,EVIDENCE,emf")),
  "a ninth who enters in the millisecond in which the first leaves": {
    ...file("hunter", 0, BEN, START_MS + 10),
    ...crowd(8),
  },
  "twenty hunters who pass one by one": crowd(20, { gapMs: 10 }),
  "a crowd that only a rounded file's lost order would make": {
    ...crowd(8),
    ...resaved(file("hunter", 9, BEN), (text) => text.replace(/^\d+/gm, "1798180000000")),
    ...rounded(file("hunter", 10, BEN)),
  },
};

for (const [name, files] of Object.entries(ALLOWED)) {
  Deno.test(`${name}: no finding`, () => assert.deepEqual(short(files), []));
}

Deno.test("a ghost's missing EXIT is a warning only within two turns of the last hunter's", () => {
  const said = (files: Files) => audit(files).map(({ severity, code }) => `${severity} ${code}`);
  for (const shortMs of [-20, 0, 10, 20, 24]) {
    assert.deepEqual(said(stopped(shortMs)), ["warning no-exit"], `${shortMs} ms`);
  }
  for (const shortMs of [30, 1000]) assert.deepEqual(said(stopped(shortMs)), ["error no-exit"]);
  assert.deepEqual(said(rounded(stopped(1000))), ["warning no-exit"]);
  assert.deepEqual(said(game(BEN.slice(0, 2), GHOST.slice(0, 6))), Array(2).fill("error no-exit"));
  const unborn = { ...stopped(0), ...file("ghost", 68057, GHOST.slice(0, 1), START_MS + 60) };
  assert.deepEqual(said(unborn), ["error no-exit"]);
  assert.deepEqual(said(appended(stopped(0), stopped(0, LATER_MS))), [
    "warning no-exit",
    "warning several-games",
    "warning no-exit",
  ]);
});

Deno.test("our own games get no error when the ghost is stopped with the last hunter", () => {
  const rules = { ghostBoredom: 200 };
  for (let seed = 0; seed < 40; seed++) {
    const { "log_68057.csv": ghosts, ...hunters } = classicLogsOf(matchOf("haunt", rules), seed);
    const times = Object.values(hunters).join("").match(/^\d+/gm)!.map(Number);
    const rows = ghosts.split(/(?<=\n)/).filter((row) => parseInt(row) < Math.max(...times) - 1500);
    const found = audit({ ...hunters, "log_68057.csv": rows.join("") }, rules);
    assert.deepEqual(found.map(({ severity, code }) => [severity, code]), [["warning", "no-exit"]]);
  }
});

Deno.test("a hunter who is on the way back need not search, up to the van's door", () => {
  const back = (...turn: string[]) => ({
    ...file("ghost", 68057, [
      "Bathroom,,0,0,INIT,jinn",
      "Bathroom,,1,0,MOVE,Hallway",
      "Hallway,,2,0,EVIDENCE,emf",
      "Hallway,,3,0,MOVE,Bathroom",
      "Bathroom,,15,0,EXIT,",
    ], START_MS + 25),
    ...appended(
      file("hunter", 1, ADA.slice(0, 3)),
      file("hunter", 1, [
        "Kitchen,emf,3,0,MOVE,Garage",
        ...turn,
        "Garage,emf,4,0,MOVE,Kitchen",
        "Kitchen,emf,5,0,MOVE,Hallway",
        "Hallway,emf,6,0,MOVE,Van",
        "Van,emf,15,0,EXIT,bored",
      ], LATER_MS),
    ),
  });
  assert.deepEqual(short(back()), ["1:7 missed-evidence"]);
  assert.deepEqual(short(back("Garage,emf,4,0,RETURN_START,start")), []);
});

Deno.test("a fault that recurs is told once, with its other lines", () => {
  const messageOf = (times: number) =>
    audit(rounded(ghost({ 6: new Array(times).fill("Kitchen,,20,0,IDLE,") }))).map(({ message }) =>
      message
    );
  const told = "the ghost has boredom 20, but should have left at 15";
  assert.deepEqual(messageOf(1), [told]);
  assert.deepEqual(messageOf(2), [`${told} (also line 7)`]);
  assert.deepEqual(messageOf(2000), [`${told} (also lines 7, 8, 9, 10, 11 and 1,994 more)`]);
});

Deno.test("the last game alone is clean after an aborted one, whoever played in that", () => {
  const aborted = {
    ...game(ADA.slice(0, 3), GHOST.slice(0, 2)),
    ...file("hunter", 2, BEN.slice(0, 1)),
  };
  const files = appended(aborted, game(ADA, GHOST, LATER_MS));
  const last = { isLastGame: true };
  assert.deepEqual(short(files), ["1:4 duplicate-id", "68057:3 duplicate-id", "2:1 no-exit"]);
  assert.deepEqual(short(files, {}, last), []);
  const faulty = appended(aborted, game(changed(ADA, { 3: [] }), GHOST, LATER_MS));
  assert.deepEqual(short(faulty, {}, last), ["1:6 teleport"]);
  const twins = ada({ 1: [ADA[0], BEN[0]], 4: [BEN[1], ADA[3], BEN[2]] });
  assert.deepEqual(short(twins, {}, last), ["1:2 duplicate-id"]);
});

Deno.test("the limits and the capacity are those given", () => {
  assert.deepEqual(places(audit(game(), { ghostBoredom: 16, boredom: 7 })), [
    "log_1.csv:17 past-limit",
    "log_68057.csv:7 early-exit",
  ]);
  assert.deepEqual(places(audit(crowd(3), { capacity: 2 })), ["log_3.csv:2 overfull"]);
});

Deno.test("the findings are the same after Windows or a spreadsheet", () => {
  const files = ada({ 1: 'Van,emf,0,0,INIT,Zoë, "JJ"', 9: [] });
  const cells = (delimiter: string, cell: (text: string) => string) => (text: string) =>
    text.replace(/.+/g, (row) => row.split(",").map(cell).join(delimiter));
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
  const numbered = (text: string, label: (row: number) => string) =>
    text.trimEnd().split("\n").map((row, i) => `${label(i)},${row}\n`).join("");
  const forms: [number, (text: string) => string | Uint8Array][] = [
    [9, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    [9, (text) => utf16(cells("\t", String)(text))],
    [9, (text) => windows1252(cells(";", String)(text).replace(/^\d+/gm, "1,79818E+12"))],
    [9, cells(",", quoted)],
    [9, cells(";", quoted)],
    [9, cells(", ", String)],
    [9, (text) => text.replace(/^\d+/gm, "1.7E+12")],
    [9, (text) => text.replace(/^\d+/gm, '"1,798,175,990,001"')],
    [9, (text) => text.replace(/.+/g, quoted)],
    [9, (text) => `${text.replace(/.+/g, "$&,,")},,,,,,,,,,\n\n`],
    [9, (text) => text.replace(/.+/g, "$&;;")],
    [10, (text) => `timestamp,type,id,room,device,boredom,fear,action,extra\n${text}`],
    [10, (text) => `0,1,2,3,4,5,6,7,8\n${text}`],
    [10, (text) => `sep=;\n${cells(";", String)(text)}`],
    [9, (text) => text.replace(/^\d+/gm, "12/25/2026 5:19")],
    [9, (text) => text.replaceAll("emf", "EMF reader").replaceAll("temp", "thermal scanner")],
    [10, (text) => `,0,1,2,3,4,5,6,7,8\n${numbered(text, (i) => `${i}`)}`],
    [
      10,
      (text) =>
        `""${',"V1"'.repeat(9)}\n${
          numbered(text.replace(/,(?=,|$)/gm, ",NA"), (i) => `"${i + 1}"`)
        }`,
    ],
    [12, (text) => `Run 1\n\nTime,Who,No,Where,Tool,B,F,What,More\n${text}`],
  ];
  forms.forEach(([line, save], i) => {
    assert.deepEqual(short(resaved(files, save)), [`1:${line} wrong-device`], `form ${i}`);
  });
});

Deno.test("a log whose first row became a header in R or pandas is unreadable, not faulty", () => {
  const headers = [
    '"X1798175990001","ghost","X68057","Hallway","X","X0","X0.1","INIT","jinn"',
    "1798175990001,ghost,68057,Hallway,Unnamed: 4,0,0.1,INIT,jinn",
  ];
  for (const header of headers) {
    const log = game()["log_68057.csv"].replace(/.*/, header);
    assert.throws(() => audit({ "log_68057.csv": log }), /:1: R or pandas took the first row/);
  }
});

Deno.test("our own classic logs for 300 seeds get no finding", () => {
  const match = matchOf("haunt");
  for (let seed = 0; seed < 300; seed++) assert.deepEqual(audit(classicLogsOf(match, seed)), []);
});

const ODD_ROOMS = [
  "=Van",
  "Hall, east",
  "Two\nlines",
  '"Blue"',
  "a;b\t,",
  "-1,2",
  "a,=1;@b",
  "MOVE",
  "'x",
];
const ODD_HOUSE = ODD_ROOMS.slice(1).map((to, i) => ({ from: ODD_ROOMS[i >> 1], to }));

Deno.test("our own classic logs get no finding under any rules", () => {
  const team = [{ name: "@home", id: 0 }, { name: 'Doe, "JJ', id: 70_000 }, { name: "a\nb" }];
  const variants = [
    { capacity: 1, hunters: 6 },
    { capacity: 2, hunters: 12, giveUp: 100 },
    { boredom: 1, fear: 1, ghostBoredom: 1 },
    { boredom: 60, fear: 3, ghostBoredom: 40, giveUp: 0, strategy: "methodical" },
    { house: [{ from: "Van", to: "Shed" }], capacity: 3, hunters: 5 },
    { house: ODD_HOUSE, team },
  ];
  for (const rules of variants) {
    const match = matchOf("haunt", rules);
    for (let seed = 0; seed < 25; seed++) {
      assert.deepEqual(audit(classicLogsOf(match, seed), rules), [], JSON.stringify(rules));
    }
  }
});

Deno.test("rooms that classic logs write alike are refused", () => {
  const house = [{ from: "=a", to: "'=a" }];
  assert.throws(() => audit({}, { house }), /cannot tell the rooms "=a" and "'=a" apart/);
});
