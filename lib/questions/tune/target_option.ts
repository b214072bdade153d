import { InputError } from "../../engine/errors.ts";
import { readReal } from "../../engine/numbers.ts";
import { checkRecord } from "../../engine/rules.ts";
import { quote } from "../../engine/text.ts";
import type { Option } from "../../options/option.ts";
import type { GoalRequest, TargetValue } from "./goal.ts";

/** Wanted means, by measure. */
export const TARGET: Option<NonNullable<GoalRequest["target"]>> = {
  value: "MEASURE=VALUE",
  help: "the wanted mean, to within 1% (one percentage point for a yes/no measure), or a " +
    "range such as 55..65; repeatable",
  isRepeatable: true,
  read: parseTargets,
  write: (targets) =>
    Object.entries(targets).flatMap(([name, wanted]) => {
      if (wanted === undefined) return [];
      return `${name}=${typeof wanted === "number" ? wanted : `${wanted.from}..${wanted.to}`}`;
    }),
  check: checkRecord,
};

function parseTargets(texts: readonly string[]): Record<string, TargetValue> {
  const targets = new Map<string, TargetValue>();
  for (const text of texts) {
    const [, name, rest = ""] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text.toLowerCase()) ?? [];
    const ends = rest.split("..").map(readTarget);
    const [from, to = from] = ends;
    if (ends.length > 2 || ends.includes(undefined)) {
      throw new InputError(
        `--target takes MEASURE=VALUE or MEASURE=FROM..TO, like solved=0.5, not ${quote(text)}.`,
      );
    }
    if (targets.has(name)) throw new InputError(`--target names ${quote(name)} twice.`);
    targets.set(name, ends.length === 1 ? from! : { from: from!, to: to! });
  }
  return Object.fromEntries(targets);
}

/** A number, or a percentage as the text view writes a share. */
function readTarget(text: string): number | undefined {
  return readReal(text.replace(/%\s*$/, "e-2"));
}
