// A class of 200, graded in one command.
import assert from "node:assert/strict";
import { tarGzOf, under, zipOf } from "../support/archives.ts";
import { matchOf } from "../support/games.ts";
import { classicLogsOf, writeFiles } from "../support/logs.ts";
import { lockstep, repeat, spread, time } from "./process.ts";

const STUDENTS = 200;

/** The time to a gradebook: from a zip of zips and tars, and from the same logs in folders. */
export async function gradebook({ rounds, folder }: { rounds: number; folder: string }) {
  const submissions: Record<string, Uint8Array> = {};
  for (let student = 0; student < STUDENTS; student++) {
    const logs = under(
      "project",
      classicLogsOf(matchOf("haunt", { hunters: 2 + student % 7 }), student),
    );
    const [name, pack] = student % 4 === 0 ? ["final.tar.gz", tarGzOf] : ["final.zip", zipOf];
    submissions[`${student}/${name}`] = await pack(logs);
    writeFiles(`${folder}/class/${student}`, logs);
  }
  Deno.writeFileSync(`${folder}/class.zip`, await zipOf(submissions));
  const grade = async (path: string) => {
    const { seconds, outputs } = await time([
      lockstep(`check ${folder}/${path} --each --format csv`),
    ]);
    assert.equal(outputs[0].match(/,clean,0,0,/g)?.length, STUDENTS);
    return seconds;
  };
  const { packed, ratio } = await repeat(rounds, async () => {
    const packed = await grade("class.zip");
    return { packed, ratio: packed / await grade("class") };
  });
  return [
    `${STUDENTS} students' archives in one zip: ${spread(packed)} s`,
    `as a multiple of the same logs in folders: ${spread(ratio)}`,
  ];
}
