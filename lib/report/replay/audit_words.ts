// What a page says of the audit of one game's classic logs. It claims only what was checked.
import { type Findings, tallyOf } from "../../check/findings.ts";
import type { Verdict } from "../../check/verdict.ts";
import type { ClassicGame, ShownRow } from "../../engine/classic.ts";
import { AS_FLAGS } from "../../engine/names.ts";
import type { Sentence } from "../../engine/picture.ts";
import { counted, firstFew, listed } from "../../engine/text.ts";

const MOST_FAILURES = 10;

/** One game's findings, and the verdict on all the logs of its page. */
interface Audited {
  readonly findings: Findings;
  readonly verdict: Verdict;
}

/** The sentences under the heading. */
export function outcomeOf(game: ClassicGame, { findings, verdict }: Audited): string {
  const { skipped, incomplete } = game.checks;
  const unmade = skipped.length + incomplete.length;
  const hasErrors = findings.errors > 0;
  const isClean = !hasErrors && unmade === 0 && game.isWhole && verdict.status === "clean";
  const said = [
    `The checks${unmade > 0 ? " that were made" : ""} gave ${tallyOf(findings)}.`,
    ...findings.waivers(AS_FLAGS).map((waiver) => `${waiver}.`),
  ];
  if (unmade > 0) {
    const which = incomplete.length > 0 ? "skipped or incomplete" : "skipped";
    said.push(`The list below names the ${counted(unmade, `${which} check`)}.`);
  }
  if (!hasErrors && !game.isWhole) said.push("The logs do not hold a whole game.");
  if (verdict.status === "unreadable") said.push("Some files could not be read.");
  if (!hasErrors && verdict.findings.errors > 0) said.push("Other tabs have errors.");
  if (isClean) said.push("A clean run does not show that the locking is right.");
  return said.join(" ");
}

/** The checks that were not made and why, and the files that were not read. */
export function caveatsOf({ checks }: ClassicGame, failures: readonly string[]): string[] {
  const { skipped, incomplete, reasons } = checks;
  return [
    ...skipped.length > 0 ? [`Not checked: ${listed(skipped)}.`] : [],
    ...incomplete.length > 0 ? [`Checked only in part: ${listed(incomplete)}.`] : [],
    ...reasons.map((reason) => `Reason: ${reason}.`),
    ...firstFew(failures, MOST_FAILURES).map((failure) => `Not read: ${failure}`),
  ];
}

/** A row's findings, and the row as its file has it. */
export function sentencesOf({ file, line, text, findings }: ShownRow): Sentence[] {
  const marks = findings.map(({ severity, code, message }): Sentence => {
    return [severity, `${code}: ${message}.`.replace(/\?\.$/, "?"), true];
  });
  return [...marks, ["row", `${file.replace(/^.*[/\\]/, "")}:${line}: ${text ?? "(no row)"}`]];
}
