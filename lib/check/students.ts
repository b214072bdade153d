// Who is who in a course's export.
import { dirname } from "node:path";
import { pathIn } from "../io/paths.ts";
import type { Budget } from "./budget.ts";
import type { Entry } from "./entries.ts";
import { idInName, isHidden, mayBeLog, MOODLE_MARK } from "./file_names.ts";

// doejane_LATE_12345_678901_log_1.csv has the student's name and number, then the file's. An
// anonymous export has no name, and there only the length of the numbers tells it from a date.
const CANVAS = /^(?<student>[1-9]\d*(?=_\d{5})|\P{L}*\p{L}.*?_[1-9]\d*)_[1-9]\d*_(?<name>.+)$/su;
const MOODLE = /^(?<student>.*?_\d+)_assignsubmission_[a-z]+_(?<name>.+)$/s;

const MAX_WORKS_OF_A_STUDENT = 4;

/** A file of a flat export, and what its name says. */
interface Upload {
  readonly entry: Entry;
  readonly student: string;
  /** The name that the student gave it. */
  readonly name: string;
}

/**
 * A folder's entries, with a folder for each student in place of the files that have a student in
 * their names. A student's one archive stays as it is.
 */
export function byStudent(entries: readonly Entry[]): Entry[] {
  const uploads = entries.flatMap((entry) => uploadOf(entry) ?? []);
  const groups = [...Map.groupBy(uploads, ({ student }) => student.replace("LATE_", "")).values()];
  // lab_5_101_ada.zip and lab_5_102_ben.zip only look like the files of one student. So two works
  // share a row only where the names' first parts tell a class apart.
  const isClass = groups.length > 1 &&
    groups.every((group) => worksIn(group) <= MAX_WORKS_OF_A_STUDENT);
  const replaced = new Map<Entry, Entry[]>();
  for (const group of groups) {
    const [{ entry: first, student }] = group;
    if (group.length === 1 && first.kind === "archive") continue;
    const isSure = MOODLE_MARK.test(first.name) || isClass && /\d{3}$/.test(student);
    if (!isSure && worksIn(group) > 1) continue;
    const files = group.map(({ entry, name }) => ({ ...entry, name }));
    const path = pathIn(dirname(first.path), student);
    for (const { entry } of group) replaced.set(entry, []);
    replaced.set(first, [{ kind: "folder", name: student, path, list: () => files }]);
  }
  return entries.flatMap((entry) => replaced.get(entry) ?? entry);
}

/** An archive's entries, but if they are one folder that is not one student's, those of that. */
export async function unwrapped(entries: Entry[], budget: Budget): Promise<Entry[]> {
  const [only, another] = entries.filter(({ name }) => name !== "" && !isHidden(name));
  if (another !== undefined || only?.kind !== "folder" || MOODLE_MARK.test(only.name)) {
    return entries;
  }
  const inner = await only.list(budget);
  const isStudent = inner.length === 0 || inner.some(({ name }) => /^log_/i.test(name));
  if (isStudent) return entries;
  const hasLost = inner.some(({ kind }) => kind === "lost");
  return [
    ...inner,
    ...entries.filter((entry) => entry !== only && (entry.name !== "" || !hasLost)),
  ];
}

function uploadOf(entry: Entry): Upload | undefined {
  const isFile = entry.kind === "file" || entry.kind === "archive";
  if (!isFile || idInName(entry.name) !== undefined) return undefined;
  const { student, name } = (MOODLE.exec(entry.name) ?? CANVAS.exec(entry.name))?.groups ?? {};
  return student === undefined ? undefined : { entry, student, name };
}

// How many students these files could be from: one for each set of logs, or else each archive or table.
function worksIn(group: readonly Upload[]): number {
  const logs = group.filter(({ name }) => idInName(name) !== undefined);
  const sets = [...Map.groupBy(logs, ({ name }) => name).values()];
  if (sets.length > 0) return sets.reduce((most, { length }) => Math.max(most, length), 0);
  return group.filter(({ entry, name }) => entry.kind === "archive" || mayBeLog(name)).length;
}
