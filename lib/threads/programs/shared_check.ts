import type { HostedProgram, Thrown } from "../../engine/program.ts";
import { listed, shown } from "../../engine/text.ts";
import type { Harm } from "../step.ts";
import type { Layout } from "./layout.ts";
import { readOnlyViewOf } from "./view.ts";

/** The most values that the words for a failed check list. */
const LISTED_VALUES = 8;

/** The most branches that are kept of what a check has passed. */
const MAX_BRANCHES = 200_000;

/** The cell that a check reads next, and what it goes on to for each value that it has passed. */
interface Branch {
  readonly cell: number;
  readonly next: Map<number, Branch | "passes">;
}

/** A cell that a check has read, and the value that it found. */
type Reading = readonly [cell: number, value: number];

/**
 * A program's `always` or `atEnd`. A call under the host's time limit costs as much as many steps, so
 * the values that it has passed are kept as a decision tree.
 */
export class SharedCheck {
  readonly #name: "always" | "atEnd";
  readonly #hosted: HostedProgram;
  readonly #rules: unknown;
  readonly #layout: Layout;
  readonly #view: object;
  #read: (cell: number) => number = () => 0;
  readonly #passed: Branch["next"] = new Map();
  #branches = 0;

  constructor(
    name: "always" | "atEnd",
    { hosted, rules, layout }: { hosted: HostedProgram; rules: unknown; layout: Layout },
  ) {
    this.#name = name;
    this.#hosted = hosted;
    this.#rules = rules;
    this.#layout = layout;
    this.#view = readOnlyViewOf(layout, (cell) => this.#read(cell));
  }

  /** Its failure on the values that `read` gives, if the program has this check and it fails. */
  failureOn(read: (cell: number) => number): Harm | undefined {
    const check = this.#hosted[this.#name];
    if (check === undefined) return undefined;
    let known = this.#passed.get(0);
    while (typeof known === "object") known = known.next.get(read(known.cell));
    if (known === "passes") return undefined;

    const readings = new Map<number, number>();
    this.#read = (cell) => readings.getOrInsertComputed(cell, read);
    const answer = check(this.#view, this.#rules);
    if (answer !== true) return this.#failure(answer, [...readings]);
    if (this.#branches < MAX_BRANCHES) this.#keep([...readings]);
    return undefined;
  }

  #keep(readings: readonly Reading[]): void {
    let next = this.#passed;
    let key = 0;
    for (const [cell, value] of readings) {
      if (!next.has(key)) this.#branches++;
      const branch = next.getOrInsertComputed(key, () => ({ cell, next: new Map() }));
      if (branch === "passes" || branch.cell !== cell) {
        throw this.#hosted.fault(
          `reads other values when ${this.#name}() is called again. It may keep no state of its own`,
        );
      }
      next = branch.next;
      key = value;
    }
    next.set(key, "passes");
    this.#branches++;
  }

  #failure(answer: false | Thrown, readings: readonly Reading[]): Harm {
    const values = readings.slice(0, LISTED_VALUES).map(([cell, value]) =>
      this.#layout.describe(cell, value)
    );
    const state = values.length > 0
      ? `with ${listed(readings.length > values.length ? [...values, "more"] : values)}`
      : "and reads nothing of shared, which is the only state that lockstep follows";
    if (answer === false) {
      return { verdict: "failed", message: `${this.#name}() is false, ${state}.` };
    }
    const message = `${this.#name}() threw ${shown(answer.message, 500)}, ${state}.`;
    return { verdict: "failed", message, place: answer.place };
  }
}
