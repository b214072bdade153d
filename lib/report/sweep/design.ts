import { batchWords, ruleWords } from "../../batch/command_words.ts";
import type { Experiment } from "../../batch/experiment.ts";
import { Sweep } from "../../batch/sweep.ts";
import { flagOf } from "../../engine/rules.ts";
import { ruleCell } from "../../log/columns.ts";
import { type Markup, markup } from "../markup.ts";

/** A varied rule's value as it is typed, but a number as a number. */
export type Value = string | number;

/** A varied rule. */
export interface Axis {
  /** Its name on the command line. */
  readonly flag: string;
  /** Its values: numbers rising, and names as they were given. */
  readonly values: readonly Value[];
  /** Where a chart of other rules holds it: the baseline, the middle number or the first name. */
  readonly held: Value;
}

/** Some of a rule's values. */
export type Selection = readonly [axis: Axis, values: readonly Value[]];

/** An experiment as its charts see it. */
export class Design {
  readonly experiment: Experiment;
  readonly sweep: Sweep;
  readonly axes: readonly Axis[];
  /** The rule whose held value the others are compared with. */
  readonly baseline?: Axis;
  readonly #combinations = new Map<string, number>();

  constructor(experiment: Experiment) {
    const { vary, baseline } = experiment;
    this.experiment = experiment;
    this.sweep = new Sweep(experiment);
    this.axes = vary.map(({ rule, values: given }) => {
      const values = given.map(ruleCell);
      const isNumeric = typeof values[0] === "number";
      if (isNumeric) values.sort((a, b) => Number(a) - Number(b));
      const usual = values[isNumeric ? values.length - 1 >> 1 : 0];
      const held = rule === baseline?.rule ? ruleCell(baseline.value) : usual;
      return { flag: flagOf(rule), values, held };
    });
    this.baseline = this.axes[vary.findIndex(({ rule }) => rule === baseline?.rule)];
    for (let i = 0; i < this.sweep.count; i++) this.#combinations.set(this.sweep.key(i).join(), i);
  }

  /** The command that repeats the experiment. */
  get command(): Markup {
    return commandLine([`lockstep batch ${this.experiment.game}`, ...batchWords(this.experiment)]);
  }

  /** The command that plays one of its runs. */
  playCommand(combination: number, seed: number): Markup {
    const { game, rules, plugins } = this.experiment;
    const flags = ruleWords({ ...rules, ...this.sweep.at(combination) });
    const loads = plugins.map(() => "--plugin FILE");
    return commandLine([`lockstep run ${game}`, `--seed ${seed}`, ...flags, ...loads]);
  }

  /** A combination in words: `hunters 4, boredom 20`. */
  label(combination: number): string {
    const words = this.sweep.key(combination).map((value, i) => `${this.axes[i].flag} ${value}`);
    return words.join(", ");
  }

  /** Every way to take one value of each selection, with its combination. Other rules are held. */
  slice(selections: readonly Selection[]): { values: Value[]; combination: number }[] {
    const picks = selections.reduce<Value[][]>(
      (picks, [, values]) => picks.flatMap((pick) => values.map((value) => [...pick, value])),
      [[]],
    );
    const positions = this.axes.map((axis) => selections.findIndex(([other]) => other === axis));
    return picks.map((values) => {
      const key = this.axes.map(({ held }, i) => values[positions[i]] ?? held);
      return { values, combination: this.#combinations.get(key.join())! };
    });
  }
}

// A line breaks between the parts, and never after a flag's dashes.
function commandLine(parts: readonly string[]): Markup {
  const spans = parts.map((part, i) => markup`${i > 0 && " "}<span>${part}</span>`);
  return markup`<code class="command">${spans}</code>`;
}
