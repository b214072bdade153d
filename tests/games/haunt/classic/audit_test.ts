import assert from "node:assert/strict";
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
import {
  ADA,
  ada,
  appended,
  BEN,
  changed,
  crowd,
  file,
  game,
  GHOST,
  ghost,
  LATER_MS,
  resaved,
  rounded,
  short,
  START_MS,
} from "./support.ts";

// Dee waits in the basement, where the ghost stays all the while. Its rows may be changed too.
const DEE = [
  "Van,orbs,0,0,INIT,Dee",
  "Van,orbs,1,0,MOVE,Hallway",
  "Hallway,orbs,2,0,MOVE,Basement",
  "Basement,orbs,0,1,MOVE,Hallway",
  "Hallway,orbs,1,1,MOVE,Kitchen", // 5
  "Kitchen,orbs,2,1,MOVE,Garage",
  "Garage,orbs,15,1,EXIT,bored",
];
const ONI = [
  "Basement,,0,0,INIT,oni",
  ...[1, 2, 0, 1, 2, 3, 4, 5].map((boredom) => `Basement,,${boredom},0,IDLE,`),
  "Basement,,15,0,EXIT,",
];
const dee = (lines: Record<number, string | string[]>, ghosts = {}) =>
  game(changed(DEE, lines), changed(ONI, ghosts));
const deesCounters = (...counters: string[]) =>
  game(DEE.map((row, i) => row.replace(/\d+,\d+/, counters[i])), ONI);
// Ben comes back to the van at 20 ms after he sets out. Ada's last find is certain at 150 ms.
const benBack = (atMs: number, ...rows: string[]) => ({
  ...game(),
  ...file(
    "hunter",
    2,
    [...BEN.slice(0, 2), "Hallway,orbs,2,0,MOVE,Van", ...rows],
    START_MS + atMs - 20,
  ),
});
const BACK_IN = ["Van,orbs,3,0,MOVE,Hallway", BEN[2]];

// What is planted, and every finding that it must give.
const FAULTS: [string, Files, ...string[]][] = [
  ["a row of three fields", ada({ 3: "" }), "1:3 bad-row"],
  ["a row of eight fields", ghost({ 6: "Kitchen,,5,0,IDLE" }), "68057:6 bad-row"],
  ["an unknown action", ada({ 9: ",temp,5,0,TRADE,emf->temp" }), "1:9 bad-row"],
  ["an unknown room", ada({ 2: "Van,emf,1,0,MOVE,Attic" }), "1:2 bad-row"],
  ["an unknown device", ada({ 1: "Van,unknown,0,0,INIT,Ada" }), "1:1 bad-row"],
  ["an unknown reason", ada({ 17: "Van,prints,9,0,EXIT,unknown" }), "1:17 bad-row"],
  ["unknown evidence collected", ada({ 4: "Kitchen,emf,3,0,EVIDENCE,goo" }), "1:4 bad-row"],
  ["unknown evidence dropped", ghost({ 2: "Hallway,,1,0,EVIDENCE,goo" }), "68057:2 bad-row"],
  ["an unknown ghost", ghost({ 1: "Hallway,,0,0,INIT,casper" }), "68057:1 bad-row"],
  ["a ghost that swaps", ghost({ 6: ",,5,0,SWAP,emf->temp" }), "68057:6 bad-row"],
  ["a SWAP without an arrow", ada({ 9: ",temp,5,0,SWAP,emf" }), "1:9 bad-row"],
  ["a counter that is no number", ada({ 2: "Van,emf,x,0,MOVE,Hallway" }), "1:2 bad-row"],
  ["an EXIT with no room", ghost({ 7: ",,15,0,EXIT," }), "68057:7 bad-row"],
  ["a missing INIT", ada({ 1: [] }), "1:1 no-init"],
  ["an empty file", { ...game(), "log_2.csv": "" }, "2:1 no-init"],
  ["a missing EXIT", ada({ 17: [] }), "1:16 no-exit"],
  ["rows after EXIT", ada({ 17: [ADA[16], ADA[2], ADA[16]] }), "1:18 after-exit"],
  [
    "two hunters with one id",
    ada({ 1: [ADA[0], BEN[0]], 4: [BEN[1], ADA[3], BEN[2]] }),
    "1:2 duplicate-id",
  ],
  [
    "a hunter through a wall",
    game(changed(BEN, { 2: "Van,orbs,1,0,MOVE,Garage", 3: "Garage,orbs,15,0,EXIT,bored" })),
    "1:2 no-door",
  ],
  ["a ghost that moves nowhere", ghost({ 6: "Kitchen,,5,0,MOVE,Kitchen" }), "68057:6 no-door"],
  ["a MOVE that is not logged", ada({ 3: [] }), "1:3 teleport"],
  ["one row in the wrong room", ghost({ 6: "Garage,,5,0,IDLE," }), "68057:6 teleport"],
  ["a device changed with no SWAP", ada({ 9: [] }), "1:9 wrong-device"],
  ["a SWAP from a device not held", ada({ 9: ",temp,5,0,SWAP,orbs->temp" }), "1:9 wrong-device"],
  [
    "evidence of another device",
    ada({ 11: "Hallway,temp,6,0,EVIDENCE,prints", 15: "Hallway,prints,8,0,EVIDENCE,temp" }),
    "1:11 wrong-device",
  ],
  [
    "a SWAP in the hallway",
    ada({ 9: ADA[9].replace("temp", "emf"), 10: ADA[8] }),
    "1:10 swap-outside-van",
  ],
  ["a jinn that leaves orbs", ghost({ 6: "Kitchen,,5,0,EVIDENCE,orbs" }), "68057:6 wrong-evidence"],
  ["a hunter bored at 14", rounded(ada({ 17: "Van,prints,14,15,EXIT,bored" })), "1:17 early-exit"],
  [
    "a hunter afraid at 14",
    rounded(ada({ 17: "Van,prints,15,14,EXIT,afraid" })),
    "1:17 early-exit",
  ],
  ["a ghost bored at 14", ghost({ 7: "Kitchen,,14,0,EXIT," }), "68057:7 early-exit"],
  [
    "an evidence exit indoors",
    ada({ 16: [], 17: "Hallway,prints,9,0,EXIT,evidence" }),
    "1:16 early-exit",
  ],
  ["fear of 17", rounded(ada({ 16: "Hallway,prints,8,17,MOVE,Van" })), "1:16 past-limit"],
  ["a ghost's boredom of 17", ghost({ 7: "Kitchen,,17,0,EXIT," }), "68057:7 past-limit"],
  [
    "a return by another way",
    ada({ 6: ["Kitchen,emf,3,0,MOVE,Garage", "Garage,emf,3,0,MOVE,Kitchen", ADA[5]] }),
    "1:6 off-trail",
  ],
  ["evidence never dropped", ghost({ 5: [] }), "1:4 phantom-evidence"],
  ["one clue collected twice", ada({ 4: [ADA[3], ADA[3]] }), "1:5 phantom-evidence"],
  ["a solved exit with two kinds", ada({ 15: [] }), "1:16 unsolved-exit"],
  ["an exit at 16", rounded(ada({ 17: "Van,prints,0,16,EXIT,afraid" })), "1:17 late-exit"],
  ["a hunter who begins indoors", game(["Hallway,orbs,0,0,INIT,Ben", BEN[2]]), "1:1 teleport"],
  [
    "on with the evidence, and not back",
    game([...ADA.slice(0, 4), "Kitchen,emf,3,0,MOVE,Garage", "Garage,emf,15,0,EXIT,bored"]),
    "1:5 no-return",
  ],
  ["fear of a ghost that has left", {
    ...file("ghost", 68057, [ONI[0], ONI[1], ONI[9]]),
    ...file("hunter", 1, DEE, START_MS + 11),
  }, "1:4 lingering-ghost"],
  ["only the ghost's log", file("ghost", 68057, GHOST), "68057:1 missing-log"],
  ["no log of the ghost", file("hunter", 1, ADA), "1:1 missing-log"],
  [
    "evidence collected before it is dropped",
    ghost({ 5: [GHOST[5], GHOST[4]] }),
    "1:4 phantom-evidence",
  ],
  [
    "a solved exit before the third find",
    benBack(100, "Van,orbs,3,0,EXIT,evidence"),
    "2:4 unsolved-exit",
  ],
  ["back in from the van with the case solved", benBack(151, ...BACK_IN), "2:4 solved-ignored"],
  [
    "bored in the van with the case solved",
    benBack(151, "Van,orbs,15,0,EXIT,bored"),
    "2:4 solved-ignored",
  ],
  [
    "fear in every room",
    deesCounters("0,0", "0,1", "0,2", "0,3", "0,4", "0,5", "15,6"),
    "1:2 unearned-fear",
  ],
  ["one row of fear", dee({ 6: "Kitchen,orbs,2,2,MOVE,Garage" }), "1:6 unearned-fear"],
  [
    "boredom that a meeting leaves",
    deesCounters("0,0", "1,0", "2,0", "2,1", "3,1", "4,1", "15,1"),
    "1:4 kept-boredom",
  ],
  [
    "no fear beside the ghost",
    deesCounters("0,0", "1,0", "2,0", "0,0", "1,0", "2,0", "15,0"),
    "1:4 missed-fear",
  ],
  [
    "a ghost that is not noticed",
    deesCounters("0,0", "1,0", "2,0", "3,0", "4,0", "5,0", "15,0"),
    "1:4 missed-fear",
  ],
  ["fear that falls", dee({ 7: "Garage,orbs,15,0,EXIT,bored" }), "1:7 lost-fear"],
  [
    "boredom that falls with no ghost near",
    dee({ 6: "Kitchen,orbs,0,1,MOVE,Garage" }),
    "1:6 lost-boredom",
  ],
  [
    "a ghost that is calmed by nobody",
    dee({}, { 9: "Basement,,0,0,IDLE," }),
    "68057:9 lost-boredom",
  ],
  [
    "boredom that never rises",
    game(
      [
        ...DEE.slice(0, 2),
        ...["Hallway,Kitchen", "Kitchen,Garage", "Garage,Kitchen"].map((way) =>
          way.replace(",", ",orbs,0,0,MOVE,")
        ),
        "Kitchen,orbs,15,0,EXIT,bored",
      ].map((row) => row.replace(",1,0,", ",0,0,")),
      ONI.map((row) => row.replace(/,[12],0,/, ",0,0,")),
    ),
    "1:5 missed-boredom",
  ],
  [
    "a ghost that is bored in company",
    {
      ...file(
        "ghost",
        68057,
        ["Van,,0,0,INIT,oni", "Van,,1,0,IDLE,", "Van,,15,0,EXIT,"],
        START_MS + 15,
      ),
      ...file("hunter", 1, [
        DEE[0],
        ...[1, 2, 3, 4].map((fear) => `,orbs,0,${fear},SWAP,orbs->orbs`),
        "Van,orbs,0,15,EXIT,afraid",
      ]),
    },
    "68057:2 kept-boredom",
  ],
  [
    "an explorer who walks past a new clue",
    {
      ...file("ghost", 68057, GHOST),
      ...file("hunter", 1, [
        ...ADA.slice(0, 3),
        "Kitchen,emf,3,0,MOVE,Garage",
        "Garage,emf,15,0,EXIT,bored",
      ], LATER_MS),
    },
    "1:4 missed-evidence",
  ],
  [
    "eight hunters and the ghost in the hallway",
    crowd(8, { ghostsRoom: "Hallway" }),
    "8:2 overfull",
  ],
  [
    "two runs at once, and a third that begins before the second ends",
    ada({ 1: [ADA[0], BEN[0], BEN[2], BEN[0]], 4: [BEN[1], ADA[3], BEN[2]] }),
    "1:2 duplicate-id",
  ],
  [
    "eight hunters and a ghost whose log stops short",
    resaved(crowd(8, { ghostsRoom: "Hallway" }), (text) => text.replace(/(ghost.*)EXIT/, "$1IDLE")),
    "68057:3 no-exit",
    "8:2 overfull",
  ],
  ["nine hunters in the hallway", crowd(9), "9:2 overfull"],
  [
    "a return completed early",
    ada({ 7: ["Hallway,emf,4,0,RETURN_COMPLETE,complete", ADA[6]] }),
    "1:7 return-outside-van",
  ],
  ["a second game", appended(game(), game(ADA, GHOST, LATER_MS)), "1:18 several-games"],
  [
    "a clue that only the game before dropped",
    appended(game(), game(ADA, changed(GHOST, { 5: [] }), LATER_MS)),
    "1:18 several-games",
    "1:21 phantom-evidence",
  ],
  [
    "the same, where the team has changed",
    appended(
      game(),
      file("hunter", 2, ADA, LATER_MS),
      file("ghost", 68057, changed(GHOST, { 5: [] }), LATER_MS),
    ),
    "68057:8 several-games",
    "2:4 phantom-evidence",
  ],
  [
    "a changed team and rounded times",
    rounded(appended(game(), file("hunter", 2, ADA), file("ghost", 68057, GHOST))),
    "68057:8 several-games",
  ],
  [
    "a run that crashed, and another on top",
    appended(game(ADA.slice(0, 4)), game(ADA, GHOST, LATER_MS), { "log_68057.csv": "" }),
    "1:5 duplicate-id",
    "68057:8 several-games",
  ],
  [
    "an interrupted run of ours",
    { "log_1.csv.partial": game(ADA.slice(0, 5))["log_1.csv"].slice(0, -20) },
    "1.partial:4 unfinished",
  ],
];

for (const [name, files, ...expected] of FAULTS) {
  Deno.test(`${name} gives ${expected.join(", ")}`, () => assert.deepEqual(short(files), expected));
}

Deno.test("the manual lists the codes of the planted faults, each under its severity", () => {
  const manual = Deno.readTextFileSync(`${ROOT}docs/check.md`);
  const tables = manual.matchAll(/^\| (error|warning) .*\n(?:\|.*\n)+/gm);
  const listed = [...tables].flatMap(([table, severity]) =>
    [...table.matchAll(/^\| `(.*?)`/gm)].map(([, code]) => `${severity} ${code}`)
  );
  const found = FAULTS.flatMap(([, files]) => audit(files));
  assert.deepEqual(
    new Set(listed),
    new Set(found.map(({ severity, code }) => `${severity} ${code}`)),
  );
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
    "0,2",
    "1,2",
    "2,2",
    "15,2",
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
  "eight hunters in the hallway": crowd(8),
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
  const files = appended(aborted, game(ADA, GHOST, LATER_MS)), last = { isLastGame: true };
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

Deno.test("our own classic logs for 1,000 seeds get no finding", () => {
  const match = matchOf("haunt");
  for (let seed = 0; seed < 1000; seed++) assert.deepEqual(audit(classicLogsOf(match, seed)), []);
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
