// Small classic logs to plant faults in.
import { audit, type Files, places } from "../../../support/logs.ts";

export const START_MS = 1_798_175_990_001;

/** A file from rows that start at `room`. Each row takes 10 ms. */
export function file(type: string, id: number, rows: readonly string[], fromMs = START_MS): Files {
  const text = rows.map((row, i) => `${fromMs + 10 * i},${type},${id},${row}\n`).join("");
  return { [`log_${id}.csv`]: text };
}

// A correct game: a jinn leaves emf, temp and prints, and Ada finds them all.
export const GHOST = [
  "Hallway,,0,0,INIT,jinn",
  "Hallway,,1,0,EVIDENCE,temp",
  "Hallway,,2,0,EVIDENCE,prints",
  "Hallway,,3,0,MOVE,Kitchen",
  "Kitchen,,4,0,EVIDENCE,emf",
  "Kitchen,,5,0,IDLE,",
  "Kitchen,,15,0,EXIT,",
];
export const ADA = [
  "Van,emf,0,0,INIT,Ada", // 1
  "Van,emf,1,0,MOVE,Hallway",
  "Hallway,emf,2,0,MOVE,Kitchen",
  "Kitchen,emf,3,0,EVIDENCE,emf",
  "Kitchen,emf,3,0,RETURN_START,start", // 5
  "Kitchen,emf,3,0,MOVE,Hallway",
  "Hallway,emf,4,0,MOVE,Van",
  "Van,emf,5,0,RETURN_COMPLETE,complete",
  ",temp,5,0,SWAP,emf->temp",
  "Van,temp,5,0,MOVE,Hallway", // 10
  "Hallway,temp,6,0,EVIDENCE,temp",
  "Hallway,temp,6,0,MOVE,Van",
  ",prints,7,0,SWAP,temp->prints",
  "Van,prints,7,0,MOVE,Hallway",
  "Hallway,prints,8,0,EVIDENCE,prints", // 15
  "Hallway,prints,8,0,MOVE,Van",
  "Van,prints,9,0,EXIT,evidence",
];
export const BEN = [
  "Van,orbs,0,0,INIT,Ben",
  "Van,orbs,1,0,MOVE,Hallway",
  "Hallway,orbs,15,0,EXIT,bored",
];

/** Rows with some lines, from 1, replaced by none, one or several. */
export function changed(rows: readonly string[], lines: Record<number, string | string[]>) {
  return rows.flatMap((row, i) => lines[i + 1] ?? row);
}

export const game = (ada = ADA, ghost = GHOST, fromMs = START_MS) => ({
  ...file("hunter", 1, ada, fromMs),
  ...file("ghost", 68057, ghost, fromMs),
});
export const ada = (lines: Record<number, string | string[]>) => game(changed(ADA, lines));
export const ghost = (lines: Record<number, string | string[]>) => game(ADA, changed(GHOST, lines));
const lurker = (room: string) =>
  file("ghost", 68057, [`${room},,0,0,INIT,oni`, `${room},,1,0,IDLE,`, `${room},,15,0,EXIT,`]);
export const crowd = (size: number, { gapMs = 0, ghostsRoom = "Garage" } = {}) =>
  Array.from({ length: size }, (_, i) => file("hunter", i + 1, BEN, START_MS + i * gapMs))
    .reduce((all, one) => ({ ...all, ...one }), lurker(ghostsRoom));
export const appended = (...games: Files[]) => {
  const files: Files = {};
  for (const [name, text] of games.flatMap(Object.entries)) {
    files[name] = (files[name] ?? "") + text;
  }
  return files;
};
export const resaved = <T>(files: Files, save: (text: string) => T) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)]));
export const rounded = (files: Files) =>
  resaved(files, (text) => text.replace(/^\d+/gm, "1.79818E+12"));
export const LATER_MS = START_MS + 5_000;

/** Each finding's place and code: `1:3` is line 3 of log_1.csv. */
export const short = (...given: Parameters<typeof audit>) =>
  places(audit(...given)).map((place) => place.replace(/log_|\.csv/g, ""));

// Dee waits in the basement, where the ghost stays all the while. Its rows may be changed too.
export const DEE = [
  "Van,orbs,0,0,INIT,Dee",
  "Van,orbs,1,0,MOVE,Hallway",
  "Hallway,orbs,2,0,MOVE,Basement",
  "Basement,orbs,0,1,MOVE,Hallway",
  "Hallway,orbs,1,1,MOVE,Kitchen", // 5
  "Kitchen,orbs,2,1,MOVE,Garage",
  "Garage,orbs,15,1,EXIT,bored",
];
export const ONI = [
  "Basement,,0,0,INIT,oni",
  ...[1, 2, 0, 1, 2, 3, 4, 5].map((boredom) => `Basement,,${boredom},0,IDLE,`),
  "Basement,,15,0,EXIT,",
];
export const dee = (lines: Record<number, string | string[]>, ghosts = {}) =>
  game(changed(DEE, lines), changed(ONI, ghosts));
export const deesCounters = (...counters: string[]) =>
  game(DEE.map((row, i) => row.replace(/\d+,\d+/, counters[i])), ONI);
// Ben comes back to the van at 20 ms after he sets out. Ada's last find is certain at 150 ms.
export const benBack = (atMs: number, ...rows: string[]) => ({
  ...game(),
  ...file(
    "hunter",
    2,
    [...BEN.slice(0, 2), "Hallway,orbs,2,0,MOVE,Van", ...rows],
    START_MS + atMs - 20,
  ),
});
export const BACK_IN = ["Van,orbs,3,0,MOVE,Hallway", BEN[2]];

/** A game whose ghost has 10 ms turns and no EXIT. Its last row is this long before Ben leaves. */
export const stopped = (shortMs: number, fromMs = START_MS) => ({
  ...file("ghost", 68057, changed(GHOST, { 7: "Kitchen,,6,0,IDLE," }), fromMs),
  ...file("hunter", 1, BEN, fromMs + 40 + shortMs),
});

/** A game whose ghost idles this many turns with no boredom, and then does these things. */
export const idler = (turns: number, ...rows: string[]) =>
  game(BEN, [ONI[0], ...Array(turns).fill("Basement,,0,0,IDLE,"), ...rows, ONI[9]]);
