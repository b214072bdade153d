/** The CSS of charts, tables and commands. */
export const CHART_STYLE = `
.cards { display: grid; grid: auto / repeat(auto-fit, minmax(min(100%, 320px), 1fr)); gap: 12px; }
.cards > figure, .over-time figure { display: flex; flex-direction: column; }
figure .save { margin: auto -5px -6px 0; padding-top: 2px; }
.cards h3 { margin-bottom: 2px; font-size: 14px; }
.cards .note { margin-top: 4px; font-size: 12px; }
figure svg {
  display: block; width: 100%; max-width: 480px; height: auto; overflow: visible;
  color: var(--soft); font: 12px system-ui, sans-serif;
}
.axis { max-width: 480px; color: var(--soft); font-size: 12px; text-align: center; }
.scroller + .axis { max-width: none; }
.legend { gap: 0 10px; }
.legend li { gap: 3px; }
.legend span { flex: none; color: var(--c); }
.legend i { width: 100px; height: 9px; align-self: center; border-radius: 2px; }
.rows {
  display: grid; grid-template-columns: fit-content(40%) 1fr fit-content(30%); gap: 0 10px;
  margin-top: 6px; font-size: 12px; line-height: 1.3;
}
.rows > div { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; padding: 2px 0; }
.rows > div + div { border-top: 1px solid var(--well); }
.rows .name, .rows b { align-self: center; text-align: right; }
.rows b { font-weight: 400; color: var(--soft); }
.track {
  position: relative; min-height: 16px; border-right: 1px solid var(--line);
  background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0 / calc(100% / var(--steps));
}
.track > * { position: absolute; top: 50%; translate: 0 -50%; }
.track s { width: 1px; height: calc(100% + 4px); background: var(--ink); }
.track i { height: 2px; background: var(--c); }
.track em { translate: -50% -50%; color: var(--c); font-style: normal; line-height: 1; }
.track em::before { content: attr(data-glyph); }
.bar { align-self: center; height: 12px; background: var(--c0); }
.ends {
  display: flex; grid-column: 2; flex-wrap: wrap; gap: 0 8px; justify-content: space-between;
  color: var(--soft);
}
.ends :last-child { margin-left: auto; }
.heat { width: 100%; border-collapse: separate; border-spacing: 1px; }
.heat :is(th, td) { padding: 0 1px; border: 0; font-size: clamp(9px, 2.8vw, 11px); text-align: center; }
.heat td[title] { height: clamp(26px, 190px / var(--rows), 72px); }
.heat th { background: var(--card); color: var(--soft); font-weight: 400; }
.heat th[scope=row] {
  position: sticky; left: 0; width: 1%; min-width: var(--side); padding-right: 4px; text-align: right;
}
.heat.dense :is(th, td, td[title]) { height: calc(180px / var(--rows)); padding-left: 0; line-height: 1.1; }
.heat.dense td[title] { width: 5%; }
.heat.dense th[scope=col] { text-align: left; }
table { border-collapse: collapse; font-size: clamp(12px, 3.4vw, 13px); overflow-wrap: normal; }
th, td { padding: 3px clamp(3px, 1vw, 12px); border-bottom: 1px solid var(--line); text-align: right; }
/* In a table that scrolls, the headings and each row's name stay in view. */
.scroller thead th { position: sticky; top: 0; z-index: 1; background: var(--card); }
.scroller :is(thead th, table:not(.heat) td):first-child {
  position: sticky; left: 0; max-width: 40vw; background: var(--card); overflow-wrap: break-word;
}
.scroller thead th:first-child { z-index: 2; }
.command {
  display: block; padding: 6px 10px; border-radius: 6px; background: var(--well);
  user-select: all;
}
.command span { display: inline-block; white-space: pre-wrap; }
.on-paper { display: none; }
`;

/** What paper needs: nothing scrolls or opens there, and it has pages. This CSS comes last. */
export const PRINT_STYLE = `
@media print {
  body { padding: 1px; font-size: 13px; }
  .pills, .on-screen { display: none; }
  .on-paper { display: block; }
  details::details-content { content-visibility: visible; }
  summary { list-style: none; }
  .answer > .card { padding: 0; border: 0; }
  .on-paper table + table { margin-top: 14px; }
  /* Firefox cuts and overlaps what stands in a grid that goes over a page's end. */
  .answer, .answer > .card, .experiment, .cards { display: block; }
  .answer > *, .answer > .card > *, .experiment > * { margin-bottom: 8px; }
  .cards { margin-right: -10px; orphans: 1; widows: 1; }
  .cards > *, .cards > figure {
    display: inline-block; width: calc(50% - 15px); margin: 0 10px 10px 0; vertical-align: top;
  }
  /* A tall chart is a block, which can go on over the page, as an inline one cannot. */
  .cards > :has(.heat.wide, .rows > :nth-child(13)) {
    display: block; width: auto; break-inside: avoid;
  }
  .opening, .answer > header, .rows > div, tr, .command { break-inside: avoid; }
  .opening, .answer > header, h3, summary { break-after: avoid; }
  .scroller { overflow: visible; max-height: none !important; animation: none; }
  .scroller :is(th, td) { position: static !important; }
  table { font-size: 11px; }
  th, td { padding: 2px 5px; }
  .answer > .card :is(th, td) { overflow-wrap: anywhere; }
  .numbers sup { position: static; line-height: 0; }
  .numbers td small { display: inline; margin-left: 8px; }
  .heat :is(th, td) { font-size: min(10px, 140vw / var(--letters)); }
  .heat.turned th[scope=col] { vertical-align: top; }
  .heat.turned th[scope=col] span {
    display: inline-block; max-height: 140px; writing-mode: vertical-rl; text-align: left;
  }
  .heat.wide th[scope=row] { overflow-wrap: anywhere; }
}
`;
