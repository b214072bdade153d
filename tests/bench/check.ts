// A class of 200, graded in one command.
import assert from "node:assert/strict";
import { tarGzOf, under, zipOf } from "../support/archives.ts";
import { matchOf } from "../support/games.ts";
import { classicLogsOf, writeFiles } from "../support/logs.ts";
import { median, type Options, repeat, type Report } from "./figure.ts";
import { lockstep, time } from "./process.ts";

const STUDENTS = 200;

/** The time to a gradebook: from a zip of zips and tars, and from the same logs in folders. */
export async function gradebook({ rounds, folder }: Options): Promise<Report> {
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
  return [{
    work: `the gradebook of ${STUDENTS} archives in one zip`,
    samples: ratio,
    unit: "times that of the same logs in folders",
    detail: `${median(packed)} s`,
  }];
}
