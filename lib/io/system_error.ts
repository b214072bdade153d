import { messageOf } from "../engine/errors.ts";

/** Why the operating system refused, without Deno's trimmings: `no space left on device`. */
export function causeOf(error: unknown): string {
  const cause = messageOf(error).replace(/ \(os error \d+\).*$/s, "");
  return cause.charAt(0).toLowerCase() + cause.slice(1);
}
