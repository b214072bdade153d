import { countCombinations, countRuns, type Experiment } from "../../experiments/experiment.ts";
import { readWholeRecord } from "../../batch/folder/layout.ts";
import { builtInMeaning } from "../../batch/folder/meanings.ts";
import { openBatchFolder } from "../../batch/folder/reader.ts";
import { OUTDATED_SUMMARY } from "../../batch/folder/stored_summary.ts";
import { flagOf, formatRule } from "../../engine/names.ts";
import { counted, firstFew, grouped, listed, quote, shown } from "../../engine/text.ts";
import { quoteCell } from "../../log/csv_cell.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { ruleList, wrapping } from "../../page/words.ts";
import { chartsPage } from "../charts/charts_page.ts";
import { isNews, tellLargestChange } from "./changes.ts";
import { fileNotes, repeatCommand } from "./commands.ts";
import { type NumericResult, readResults } from "./results.ts";
import {
  emptySection,
  measureSection,
  numericSection,
  textSection,
  undrawableSection,
} from "./sections.ts";
import { SWEEP_STYLE } from "./style.ts";
import { movesByTick, splitChoice, splitStyle } from "./time_cards.ts";

const MOST_LISTED = 10;
const MOST_ALSO_NAMED = 5;

/** The charts of a finished batch. */
export async function sweepPage(
  path: string,
  { warn }: { warn?(message: string): void } = {},
): Promise<string> {
  await readWholeRecord(path, "report");
  const folder = await openBatchFolder(path);
  const { experiment, meanings } = folder;
  if (folder.doubtful.length > 0) {
    warn?.(
      `In ${quote(path)}, ${listed(folder.doubtful)} may have been edited, or only saved again. ` +
        "A folder of an earlier lockstep cannot tell which.",
    );
  }
  const { game, runs, firstSeed, vary, summarized } = experiment;
  const count = countCombinations(vary);
  const { numbers, texts, undrawable } = readResults(folder);
  const ranked = inOrderOfInterest(numbers, experiment);
  const changing = ranked.filter(isChanging);
  const meaningOf = (name: string): string | undefined =>
    meanings.get(name) ?? builtInMeaning(name, experiment);
  const absent = summarized.filter((name) =>
    folder.summary.rows.every((row) => row.measure !== name)
  );
  const sections = [
    ...ranked.map((result) => numericSection(result, experiment)),
    ...undrawable.map(undrawableSection),
    ...texts.map((result) => textSection(result, experiment)),
    ...absent.map(emptySection),
  ];
  const links = sections.map(({ name }) => markup`<a href="#${name}">${name}</a>`);
  const seeds = runs === 1 ? `Seed ${firstSeed}` : `Seeds ${firstSeed} to ${runs - 1 + firstSeed}`;
  const total = counted(countRuns(experiment), "run");
  const isTicksGone = experiment.rows === "ticks" && folder.ticks === undefined;
  const colouring = numbers.find(movesByTick)?.colouring ?? new Map();
  const body = markup`<header class="title"><h1>${shown(game)} <small>${total}</small></h1>
    <p>${seeds}${count > 1 && `, for each of ${grouped(count)} combinations`}.
    ${isTicksGone && "There are no curves over time, because ticks.csv is missing."}
    ${folder.summary.isOutdated && OUTDATED_SUMMARY}</p></header>
    ${
    count > 1 &&
    markup`<p class="lead">${lead(changing, experiment)}${certainties(numbers, experiment)}</p>`
  }
    ${experimentCard(experiment)}
    ${links.length > 1 && markup`<nav class="pills" aria-label="Measures">${links}</nav>`}
    ${splitChoice(colouring)}
    ${sections.map((section) => measureSection(section, meaningOf(section.name)))}`;
  return await chartsPage(body, {
    title: `${shown(game)}, ${total}: lockstep batch`,
    style: SWEEP_STYLE + splitStyle(colouring),
  });
}

/** What a rule changes comes first, and of that, what was added to a game for this experiment. */
function inOrderOfInterest(
  numbers: readonly NumericResult[],
  experiment: Experiment,
): NumericResult[] {
  // An epidemic's curve matters most, though every run ends with nobody ill.
  const dullness = (result: NumericResult): number =>
    result.min === result.max && movesByTick(result)
      ? 0
      : Number(!isChanging(result)) + Number(result.isFlat) + Number(result.min === result.max);
  const isOwn = ({ name }: NumericResult): number => Number(!!builtInMeaning(name, experiment));
  return numbers.toSorted((a, b) => dullness(a) - dullness(b) || isOwn(a) - isOwn(b));
}

function isChanging({ changes }: NumericResult): boolean {
  return changes.some(isNews);
}

/** What changes, in a sentence. */
function lead([first, ...rest]: readonly NumericResult[], { vary, runs }: Experiment): Content {
  const flags = listed(vary.map(({ rule }) => flagOf(rule)), "or");
  if (first === undefined) {
    return `With ${counted(runs, "seed")}, no measure's mean changes clearly with ${flags}.`;
  }
  const names = firstFew(rest.map(({ name }) => name), MOST_ALSO_NAMED);
  return markup`${tellLargestChange(first)}.
    ${rest.length > 0 && `Other measures that change: ${listed(names)}.`}`;
}

/** A sentence for each 0-or-1 measure that is always 1, which is news though it does not change. */
function certainties(numbers: readonly NumericResult[], experiment: Experiment): string[] {
  const all = countRuns(experiment);
  return numbers.filter(({ isShare, min, runs }) => isShare && min === 1 && runs === all)
    .map(({ name }) => ` In all ${counted(all, "run")}, ${name} is 1.`);
}

function experimentCard(experiment: Experiment): Markup {
  const { vary, rules, defaults } = experiment;
  const varied = vary.map(({ rule, values }) => {
    const all = values.map(formatRule).map(quoteCell);
    const some = all.length > MOST_LISTED ? [...all.slice(0, 3), "…", all.at(-1)] : all;
    return markup`<div class="varied"><dt>${flagOf(rule)}</dt><dd>${
      wrapping(some.join(", "))
    }</dd></div>`;
  });
  const facts = [...varied, ...ruleList({ ...rules, ...defaults })];
  return markup`<section class="card experiment" aria-label="The experiment">
    ${facts.length > 0 && markup`<dl class="facts">${facts}</dl>`}
    ${repeatCommand(experiment)}${fileNotes(experiment)}</section>`;
}
