import { counted, grouped, listed, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { commandLine, ruleList } from "../../page/words.ts";
import { loadQuestion } from "../../questions/all.ts";
import type { AnswerRecord } from "../../questions/answer.ts";
import { readAnswer } from "../../batch/answers.ts";
import type { CellTable } from "../../questions/question.ts";
import { CHART_STYLE } from "../charts/style.ts";
import { page } from "../page.ts";
import { cardOf } from "./cards.ts";
import { arithmeticNotes } from "../arithmetic_note.ts";

const MOST_TABLE_ROWS = 100;

const STYLE = `
.answer { display: grid; gap: 12px; margin-top: 22px; }
.answer h2 { font-size: 20px; letter-spacing: -.01em; }
.answer .card:has(table, .command) { display: grid; gap: 8px; }
.answer .scroller { max-height: 480px; }
.answer th { background: var(--card); }
.answer :is(th, td):first-child { text-align: left; }
`;

/** The page for the records of some answers. */
export async function answersPage(paths: readonly string[]): Promise<string> {
  const answers = await Promise.all(paths.map(readAnswer));
  const questions = listed(answers.map(({ question }) => question));
  const games = listed([...new Set(answers.map(({ game }) => shown(game)))]);
  const sections = await Promise.all(answers.map(section));
  const body = markup`<header class="title"><h1>${games} <small>${questions}</small></h1></header>
    ${sections}`;
  return await page(body, { title: `${games}: lockstep ${questions}`, style: CHART_STYLE + STYLE });
}

async function section(answer: AnswerRecord): Promise<Markup> {
  const { question, sentence, tables, notes, rules, command, confirmation } = answer;
  const cards = (await loadQuestion(question)).charts(answer).map(cardOf);
  const facts = ruleList(rules);
  const hasFile = command.some((part) => /[ =]FILE$/.test(part));
  return markup`<section class="answer" id="${question}"><h2>${shown(sentence, 1_000)}</h2>
    ${cards.length > 0 && markup`<div class="cards">${cards}</div>`}
    <div class="card">${tables.map((rows, i) => table(rows, `${question}, table ${i + 1}`))}
      ${notes.map((note) => markup`<p class="note">${note}</p>`)}</div>
    <div class="card">${facts.length > 0 && markup`<dl class="facts">${facts}</dl>`}
      <h3>To ask again</h3>${commandLine(command)}
      ${confirmation && markup`<h3>To confirm it</h3>${commandLine(confirmation)}`}
      ${hasFile && markup`<p class="note">FILE is the file that you gave. No path is recorded.</p>`}
      ${arithmeticNotes(answer).map((note) => markup`<p class="note">${note}</p>`)}
    </div></section>`;
}

function table([header, ...rows]: CellTable<string>, label: string): Markup {
  const line = (cells: readonly string[]): Markup =>
    markup`<tr>${cells.map((cell) => markup`<td>${shown(cell)}</td>`)}</tr>`;
  const cut = rows.length > MOST_TABLE_ROWS && markup`<p class="note">These are the first
    ${grouped(MOST_TABLE_ROWS)} of ${counted(rows.length, "row")}. The CSV file has all.</p>`;
  return markup`<div class="scroller" role="group" aria-label="${label}" tabindex="0"><table>
    <thead><tr>${header.map((title) => markup`<th scope="col">${shown(title)}</th>`)}</tr></thead>
    <tbody>${rows.slice(0, MOST_TABLE_ROWS).map(line)}</tbody></table></div>${cut}`;
}
