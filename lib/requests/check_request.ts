// Holds a request to the declaration of its options.
import { InputError } from "../engine/errors.ts";
import { nameOf } from "../engine/names.ts";
import { checkRecord } from "../engine/rules.ts";
import { quote } from "../engine/text.ts";
import { checkText, type Options } from "../options/option.ts";
import { checkOptions, type Request } from "./prepare.ts";

/**
 * Refuses a key that is neither among the options nor `shared`, and a value that its option does
 * not take.
 */
export function checkRequest(
  request: object,
  options: Options,
  { shared = ["rules", "plugins", "signal"] }: { shared?: readonly (keyof Request)[] } = {},
): void {
  checkOptions(request, [...Object.keys(options), ...shared]);
  const { rules = {} } = request as Request;
  checkRecord(rules, "The option rules");
  for (const [key, value] of Object.entries(request)) {
    if (value !== undefined && Object.hasOwn(options, key)) options[key].check(value, nameOf(key));
  }
}

/** Refuses what is no list of paths. `name` is what the message calls it. */
export function checkPaths(paths: unknown, name: string): void {
  if (!Array.isArray(paths)) throw new InputError(`${name} must be a list, not ${quote(paths)}.`);
  for (const path of paths) checkText(path, "A path");
}
