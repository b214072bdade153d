// One page for each kind of replay.
import { pathToFileURL } from "node:url";
import { report } from "../../../lib/report/report.ts";
import { under, writeBytes } from "../../support/archives.ts";
import { cli, cliOutput, ROOT } from "../../support/cli.ts";
import { matchOf } from "../../support/games.ts";
import { classicLogsOf, DEFAULTS, type Files } from "../../support/logs.ts";

const GOOD = classicLogsOf(matchOf("haunt"), 2);
const FAULTY = Object.fromEntries(
  Object.entries(GOOD).map(([name, log]) => [
    name,
    log.replace("MOVE,Hallway", "MOVE,Garage").replace(/,\d+,(\d+,EXIT)/, ",40,$1"),
  ]),
);
const CLASS = Array.from(
  { length: 12 },
  (_, i) => under(`student ${i + 1}/logs`, i % 2 ? GOOD : FAULTY),
);

const played = (line: string, example?: string) => async (cwd: string) => {
  const plugin = example === undefined ? "" : ` --plugin ${ROOT}docs/examples/${example}.ts`;
  await cli(`${line}${plugin} --out logs`, { cwd });
  return await cliOutput(`report logs${plugin} --out -`, { cwd });
};

const logged = (files: Files) => (folder: string) => {
  writeBytes(folder, files);
  return report(folder, { ...DEFAULTS, check: DEFAULTS });
};

const MAKERS = {
  continents: played("run continents --seed 7 --threads none"),
  ring: played("run continents --seed 1 --continents 16 --capacity 4 --players 70 --threads none"),
  collect: played("run collect --seed 7 --players 4 --threads none"),
  haunt: played("run haunt --seed 7 --threads none"),
  races: played("run haunt --threads seeded --locks none --seed 3 --hunters 6 --capacity 2"),
  deadlock: played("explore continents --locks unordered --seed 1"),
  program: played("explore bank", "bank"),
  grid: played("run schelling --seed 1", "schelling"),
  points: played("run flocking --seed 1", "flocking"),
  network: played("run epidemic --seed 1", "epidemic"),
  turns: played("run connect4 --seed 1", "connect4"),
  student: logged(FAULTY),
  class: logged(Object.assign({}, ...CLASS)),
};

/** Writes every kind of replay into a folder, and returns each one's path and address by name. */
export async function writeReplayPages(folder: string) {
  const pages: Record<string, { path: string; url: string }> = {};
  for (const [name, make] of Object.entries(MAKERS)) {
    const path = `${folder}/${name}.html`;
    Deno.mkdirSync(`${folder}/${name}`);
    Deno.writeTextFileSync(path, await make(`${folder}/${name}`));
    pages[name] = { path, url: pathToFileURL(path).href };
  }
  return pages;
}
