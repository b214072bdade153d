import { printable } from "../engine/text.ts";

/** Users' text as one word of a command that a shell can be given. */
export function shellWord(text: string): string {
  return /^[\w.,:+=@%/-]+$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`;
}
