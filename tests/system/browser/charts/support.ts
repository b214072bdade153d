// Makes pages of charts, and reads the files that come out of them with other programs.
import assert from "node:assert/strict";
import { parseCsv } from "../../../../lib/input/csv_parser.ts";
import { FOLDER } from "../live/support.ts";
import { pageOfCommand } from "../support.ts";

/** A page, and the tables of the folder that it was made from. */
export interface Charted {
  path: string;
  rows(name: string): Record<string, string>[];
}

/** How `open` knows that such a page is there. */
export const OF_CHARTS = { ready: ".save" };

const made = new Map<string, Promise<Charted>>();

/** The page for a command, which is made once for both browsers. */
export function charted(command: string, files: Record<string, string> = {}): Promise<Charted> {
  const make = async (): Promise<Charted> => {
    const cwd = Deno.makeTempDirSync({ dir: FOLDER });
    Deno.writeTextFileSync(`${cwd}/page.html`, await pageOfCommand(command, { cwd, files }));
    return {
      path: `${cwd}/page.html`,
      rows: (name) => rowsOf(Deno.readTextFileSync(`${cwd}/results/${name}`)),
    };
  };
  if (!made.has(command)) made.set(command, make());
  return made.get(command)!;
}

export function rowsOf(csv: string): Record<string, string>[] {
  return parseCsv(csv, { columns: true });
}

/** What a program writes, given these bytes. */
export async function piped(command: string, input: Uint8Array | string): Promise<Uint8Array> {
  const [program, ...args] = command.split(" ");
  const child = new Deno.Command(program, { args, stdin: "piped", stdout: "piped" }).spawn();
  const [{ success, stdout }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin),
  ]);
  assert.ok(success, command);
  return stdout;
}

/** How many pixels of each colour, such as `ff0000`, the pages of a PDF have at 50 dots an inch. */
export async function coloursOnPaper(pdf: Uint8Array): Promise<Map<string, number>> {
  const pages = await piped("pdftoppm -r 50 -", pdf);
  const counts = new Map<string, number>();
  for (let at = 0; at < pages.length;) {
    const start = String.fromCharCode(...pages.subarray(at, at + 20));
    const [header, width, height] = /^P6\n(\d+) (\d+)\n255\n/.exec(start)!;
    const end = at + header.length + 3 * Number(width) * Number(height);
    for (at += header.length; at < end; at += 3) {
      const colour = pages.subarray(at, at + 3).toHex();
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
  }
  return counts;
}

/** The text of a PDF, as it is laid out. */
export async function textOnPaper(pdf: Uint8Array): Promise<string> {
  return new TextDecoder().decode(await piped("pdftotext -layout - -", pdf));
}
