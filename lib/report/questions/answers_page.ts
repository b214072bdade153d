import { listed, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { commandLine, ruleList } from "../../page/words.ts";
import { loadQuestion } from "../../questions/all.ts";
import type { AnswerRecord } from "../../questions/answer.ts";
import { readAnswer } from "../../batch/answers.ts";
import { arithmeticNotes } from "../arithmetic_note.ts";
import { chartsPage } from "../charts/charts_page.ts";
import { cardOf } from "./cards.ts";
import { answerTable } from "./tables.ts";

const STYLE = `
.answer { display: grid; gap: 12px; margin-top: 22px; }
.answer h2 { font-size: 20px; letter-spacing: -.01em; }
.answer > .card { display: grid; gap: 8px; }
.answer > .card > .scroller { max-height: 480px; }
.asked { font-size: 17px; }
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
  return await chartsPage(body, { title: `${games}: lockstep ${questions}`, style: STYLE });
}

/** The question comes first. A record of an earlier version has it only as a command. */
async function section(answer: AnswerRecord): Promise<Markup> {
  const { question, asked, sentence, tables, notes, rules, command, confirmation } = answer;
  const cards = (await loadQuestion(question)).charts(answer).map(cardOf);
  const facts = ruleList(rules);
  const hasFile = command.some((part) => /[ =]FILE$/.test(part));
  const commandNotes = [
    ...hasFile ? ["FILE stands for a file that you gave. Its path is not recorded."] : [],
    ...arithmeticNotes(answer),
  ];
  return markup`<section class="answer" id="${question}">
    <header>${asked && markup`<p class="asked">${shown(asked, 1_000)}</p>`}
      <h2>${shown(sentence, 1_000)}</h2></header>
    <div class="card"><h3>The command that asked this</h3>${commandLine(command)}
      ${facts.length > 0 && markup`<dl class="facts">${facts}</dl>`}${
    paragraphs(commandNotes)
  }</div>
    ${cards.length > 0 && markup`<div class="cards">${cards}</div>`}
    <div class="card">${tables.map((rows, i) => answerTable(rows, `${question}, table ${i + 1}`))}
      ${paragraphs(notes)}</div>
    ${
    confirmation &&
    markup`<div class="card"><h3>To confirm the answer</h3>${commandLine(confirmation)}</div>`
  }</section>`;
}

function paragraphs(notes: readonly string[]): Markup[] {
  return notes.map((note) => markup`<p class="note">${note}</p>`);
}
