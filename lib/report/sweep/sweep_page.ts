import { countCombinations, countRuns } from "../../batch/experiment.ts";
import { openBatchFolder } from "../../batch/folder_reader.ts";
import { InputError } from "../../engine/errors.ts";
import { flagOf } from "../../engine/rules.ts";
import { counted, grouped, listed, quote } from "../../engine/text.ts";
import type { Catalog } from "../../games/catalog.ts";
import { type Markup, markup } from "../markup.ts";
import { page } from "../page.ts";
import { ruleList, shown } from "../words.ts";
import { Design } from "./design.ts";
import { readResults } from "./results.ts";
import { numericSection, textSection } from "./sections.ts";
import { SWEEP_STYLE } from "./style.ts";

/** The charts of a finished batch. */
export async function sweepPage(path: string, _catalog?: Catalog): Promise<string> {
  const folder = await openBatchFolder(path), { experiment } = folder;
  const count = countCombinations(experiment.vary);
  const { game, runs, firstSeed, shard } = experiment;
  if (shard !== undefined && shard.count > 1) {
    throw new InputError(
      `${quote(path)} is only shard ${shard.index} of ${shard.count}. Join the shards with ` +
        "lockstep merge DIR... --out DIR, and report that folder.",
    );
  }
  const design = new Design(experiment), { numbers, texts } = readResults(folder);
  const links = [...numbers, ...texts].map(({ name }) => markup`<a href="#${name}">${name}</a>`);
  const seeds = runs === 1 ? `Seed ${firstSeed}` : `Seeds ${firstSeed} to ${runs - 1 + firstSeed}`;
  const total = counted(countRuns(experiment), "run");
  const body = markup`<header class="title"><h1>${shown(game)} <small>${total}</small></h1>
    <p>${seeds}${count > 1 && `, for each of ${grouped(count)} combinations`}.</p></header>
    ${describe(design)}
    ${links.length > 1 && markup`<nav class="pills" aria-label="Measures">${links}</nav>`}
    ${numbers.map((result) => numericSection(result, design))}${texts.map(textSection)}`;
  return page(body, { title: `${shown(game)}, ${total}: lockstep batch`, style: SWEEP_STYLE });
}

function describe({ axes, command, experiment: { rules, defaults, plugins } }: Design): Markup {
  const varied = axes.map(({ flag, values }) => {
    const some = values.length > 10 ? [...values.slice(0, 3), "…", values.at(-1)] : values;
    return markup`<div class="varied"><dt>${flag}</dt><dd>${some.join(", ")}</dd></div>`;
  });
  const caveats = [
    ...Object.keys(rules).filter((key) => typeof rules[key] === "object").map((key) =>
      `For --${flagOf(key)}, FILE is the file that you gave. Its name is not recorded, but ` +
      "batch.json holds its content."
    ),
    ...plugins.map(({ defines, sha256 }) =>
      `For --plugin, FILE is your module that defines the ${listed(defines)}. Only its ` +
      `fingerprint is recorded: ${sha256.slice(0, 12)}….`
    ),
  ];
  return markup`<section class="card experiment" aria-label="The experiment">
    <dl class="facts">${varied}${ruleList({ ...rules, ...defaults })}</dl>
    ${command}
    ${caveats.map((caveat) => markup`<p class="note">${caveat}</p>`)}</section>`;
}
