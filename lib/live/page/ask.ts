// "Play 1,000 seeds": a batch, on workers of its own, whose figures fill in as the runs come.
import { messageOf } from "../../engine/errors.ts";
import { readWhole } from "../../engine/numbers.ts";
import { counted, grouped } from "../../engine/text.ts";
import { HUMAN } from "../../engine/turns/with_turns.ts";
import { countRuns } from "../../experiments/experiment.ts";
import { download, offerSaving } from "../../page/save/save.ts";
import { roundStep } from "../../drawing/charts/scales.ts";
import type { Control } from "../data.ts";
import { runKeyOf, type Settings, without } from "../settings.ts";
import type { Plan, Question } from "../worker/many_seeds.ts";
import { drawAnswers } from "./answers.ts";
import { sourceOf } from "./charts.ts";
import type { Screen } from "./dom.ts";
import { type Remote, Stopped } from "./remote.ts";
import { Results } from "./results.ts";
import { sliderRange } from "./rule_controls.ts";

const MOST_WORKERS = 8;

/** A task is sized to take about this long, and is at most so many times the one before. */
const TASK_MS = 100;
const MOST_GROWTH = 8;

/** The figures are drawn no more often than this, and take at most that share of the time. */
const DRAW_MS = 250;
const DRAWING_SHARE = 0.1;

const OUTDATED = "You have changed the rules since. Play the seeds again to update the figures.";

/** What asking needs of its page. */
interface AskOptions {
  readonly controls: readonly Control[];
  settings(): Settings;
  newRemote(): Remote;
}

/** The card in which the reader of a page plays many seeds. */
export class Asking {
  readonly #screen: Screen;
  readonly #options: AskOptions;
  #batch?: PageBatch;
  #isPlaying = false;
  /** Whether the last batch's figures are those of some settings. */
  #fits?: (settings: Settings) => boolean;

  constructor(screen: Screen, options: AskOptions) {
    this.#screen = screen;
    this.#options = options;
    const swept = screen.control("swept");
    const values = screen.control("values");
    screen.control("runs").addEventListener("input", () => this.#label());
    swept.addEventListener("change", () => {
      const control = options.controls.find(({ name }) => name === swept.value);
      values.closest("label")!.hidden = control === undefined;
      values.value = control === undefined ? "" : someValuesOf(control);
    });
    screen.onClick("ask", () => this.#isPlaying ? this.#batch!.stop() : this.#play());
    screen.onClick("to-ask", () => {
      screen.root.querySelector(".ask").scrollIntoView();
      screen.control("ask").focus({ preventScroll: true });
    });
    offerSaving(screen.part("answers"), { source: () => this.#batch!.source });
    screen.part("answers").addEventListener("click", ({ target }) => {
      if (target.closest("[name=summary]") === null) return;
      download(new Blob([this.#batch!.csv], { type: "text/csv" }), "summary.csv");
    });
  }

  /** Says so, if the figures are not those of these settings. */
  follow(settings: Settings): void {
    const isOutdated = this.#fits !== undefined && !this.#fits(settings);
    this.#screen.fill("outdated", isOutdated && OUTDATED);
  }

  async #play(): Promise<void> {
    const [runs, swept, values] = ["runs", "swept", "values"]
      .map((name) => this.#screen.control(name).value);
    const rulesOf = (settings: Settings): string =>
      runKeyOf(without(settings, ["seed", "schedule", "round", swept]));
    const asked = this.#options.settings();
    this.#fits = (settings) => rulesOf(settings) === rulesOf(asked);
    this.follow(asked);
    this.#batch = new PageBatch(this.#screen, this.#options);
    this.#isPlaying = true;
    this.#label();
    const vary = swept ? `${swept.replace(/^rule:/, "")}=${values}` : undefined;
    await this.#batch.play({ runs, vary });
    this.#isPlaying = false;
    this.#label();
  }

  #label(): void {
    const count = readWhole(this.#screen.control("runs").value);
    const seeds = count === undefined ? "the seeds" : counted(Number(count), "seed");
    this.#screen.control("ask").textContent = this.#isPlaying ? "Stop the seeds" : `Play ${seeds}`;
  }
}

/** How many workers play seeds. One core is left for the page, and for the run that it shows. */
export function workersFor(cores: number): number {
  return Math.max(1, Math.min(MOST_WORKERS, cores - 1));
}

/** About ten values of a rule, as `--vary` takes them. */
function someValuesOf({ spec }: Control): string {
  if (spec.kind === "switch") return "no,yes";
  if (spec.kind === "choice") return spec.values.filter((name) => name !== HUMAN).join(",");
  if (spec.kind !== "whole" && spec.kind !== "real") return "";
  const { min, max } = sliderRange(spec);
  const step = roundStep(Math.max((max - min) / 10, spec.kind === "whole" ? 1 : 0) || 1);
  const first = Number((Math.ceil(min / step) * step).toPrecision(12));
  const last = Number((Math.floor(max / step + 1e-9) * step).toPrecision(12));
  return `${first}..${last}${step === 1 && spec.kind === "whole" ? "" : `:${step}`}`;
}

/** One batch, under the settings that the page had when it began. */
class PageBatch {
  /** Its `summary.csv`, as last drawn. */
  csv = "";
  /** What a saved chart says that it is from. */
  source = "";
  readonly #screen: Screen;
  readonly #settings: Settings;
  readonly #remotes: readonly Remote[];
  #drawAtMs = 0;
  /** The last drawing that was asked for. Each waits for the one before. */
  #drawing: Promise<void> = Promise.resolve();

  constructor(screen: Screen, { settings, newRemote }: AskOptions) {
    const workers = workersFor(screen.window.navigator.hardwareConcurrency);
    this.#screen = screen;
    this.#settings = settings();
    this.#remotes = Array.from({ length: workers }, newRemote);
  }

  /** Plays it until it is done, fails or is stopped. */
  async play(question: Question): Promise<void> {
    const screen = this.#screen;
    for (const part of ["ask-error", "answers"]) screen.fill(part, "");
    screen.fill("progress", "Starting…");
    let drawLast = (): Promise<void> | void => screen.fill("progress", "");
    try {
      const plan = await this.#remotes[0].call("plan", { settings: this.#settings, question });
      this.source = sourceOf(plan.command);
      const results = new Results(plan.experiment);
      drawLast = () => this.#draw(plan, { results, isLast: true });
      await Promise.all(this.#remotes.map((remote) => this.#work(remote, { plan, results })));
    } catch (error) {
      if (!(error instanceof Stopped)) {
        screen.fill("ask-error", messageOf(error));
        // No figure can be trusted of a model that fails or drifts.
        drawLast = () => ["progress", "answers"].forEach((part) => screen.fill(part, ""));
      }
    }
    this.stop();
    await drawLast();
  }

  /** Ends its workers. */
  stop(): void {
    for (const remote of this.#remotes) remote.stop();
  }

  async #work(remote: Remote, { plan, results }: { plan: Plan; results: Results }): Promise<void> {
    let size = 1;
    for (let task = results.lend(size); task !== undefined; task = results.lend(size)) {
      const startMs = performance.now();
      results.add(task, await remote.call("play", { job: plan.job, task }));
      const fitting = task.count * TASK_MS / (performance.now() - startMs + 1);
      size = Math.ceil(Math.min(fitting, size * MOST_GROWTH));
      // This is not waited for, so the worker gets its next task first.
      if (performance.now() >= this.#drawAtMs) {
        this.#drawAtMs = Infinity;
        this.#draw(plan, { results, isLast: false });
      }
    }
  }

  #draw(plan: Plan, { results, isLast }: { results: Results; isLast: boolean }): Promise<void> {
    return this.#drawing = this.#drawing.then(async () => {
      const { runs } = results;
      const summary = await results.summary();
      const startMs = performance.now();
      const all = countRuns(plan.experiment);
      const progress = runs === all
        ? `Played ${counted(all, "run")}.`
        : `${isLast ? "Stopped after" : "Played"} ${grouped(runs)} of ${counted(all, "run")}.`;
      this.csv = summary.csv;
      this.#screen.fill("progress", progress);
      const answered = { results, summary, settings: this.#settings, isWhole: runs === all };
      this.#screen.fill("answers", drawAnswers(plan, { ...answered, isLast }));
      const tookMs = performance.now() - startMs;
      this.#drawAtMs = performance.now() + Math.max(DRAW_MS, tookMs / DRAWING_SHARE);
    });
  }
}
