/**
 * The CSS of a live page, after that of a replay. The picture is at most `--picture` high, which
 * leaves room on the screen for the controls above it and for what the reader picks below it.
 */
export const LIVE_STYLE = `
body { max-width: 1840px; padding-top: 10px; }
.live { --picture: max(240px, 100vh - 235px); }
.live[data-mode=turns], .live[data-mode=keys] { --picture: max(240px, 100vh - 285px); }
.live > .title {
  display: flex; gap: 4px 16px; align-items: center; justify-content: space-between;
  flex-wrap: wrap; margin-bottom: 8px;
}
.live h1 small { display: inline; font-size: 15px; letter-spacing: 0; }
.live nav { margin: 0; }
.live fieldset.card { margin-bottom: 0; padding-block: 4px; }
.live fieldset .pills button { flex: none; width: auto; height: auto; }
.live fieldset .pills button:enabled { background: var(--c1); color: var(--card); }
.live .clock { min-width: 11ch; }
.live .pills { align-items: center; }
.live .pills > :is(p, em, label) { padding: 0; border: 0; background: none; cursor: auto; }
.live .pills > :is(p, em) { color: var(--soft); font-size: 13px; font-style: normal; }
.live .pills > button { padding: 5px 14px; border: 1px solid var(--line); border-radius: 16px; }
.live .pills > button:disabled { color: var(--soft); cursor: auto; border-style: dashed; }
.live :is([name=ask], [name=search], .hand-over button) {
  background: var(--accent); color: var(--card); font-weight: 600;
}
.live :is(input:not([type]), textarea) {
  padding: 3px 6px; border: 1px solid var(--wall); border-radius: 6px; background: var(--card);
  color: inherit; font: inherit; font-size: 14px;
}
.live .status { display: block; min-height: 30px; padding: 4px; font-weight: 600; }
.alert {
  margin-bottom: 10px; padding: 8px 14px; border: 2px solid var(--c1); border-radius: 12px;
  background: var(--card); white-space: pre-wrap;
}
.command span { display: inline-block; }

.desk {
  display: grid; gap: 12px; align-items: start;
  grid-template: "left middle side" / minmax(220px, 3fr) 7fr 4fr;
}
.left, .middle, .side, .desk [data-part]:is([data-part=stage], [data-part=aside], [data-part=below]) {
  display: flex; flex-direction: column; gap: 12px;
}
.desk [data-part]:is([data-part=stage], [data-part=aside], [data-part=below]):empty { display: none; }
.left { grid-area: left; position: sticky; top: 62px; }
.middle { grid-area: middle; }
.side { grid-area: side; }
.is-stale :is(.middle, .side) { filter: grayscale(1); }
.live .told > div { min-height: 176px; }
.live .picture:is(.scroller, .scrolls-down) { max-height: var(--picture); }

.rules > header { margin-bottom: 4px; }
.rules > header button { font-size: 13px; }
.rules > div { max-height: calc(100vh - 225px); margin: 0 -6px; padding: 3px 6px; }
.rule { display: grid; grid-template-columns: 1fr auto; gap: 0 8px; align-items: center; padding: 5px 0; }
.rule > :is(label, b) { font-size: 14px; font-weight: 600; }
.rule > input:not([type]) { width: 9ch; text-align: right; }
.rule > :is([type=range], small, details, .seats), .rule > input.text { grid-column: 1 / -1; width: 100%; }
.rule > input.text { text-align: left; }
.rule [type=range] { height: 24px; accent-color: var(--accent); }
.rule [type=checkbox] { width: 22px; height: 22px; accent-color: var(--accent); }
.rule select { max-width: 100%; padding: 4px; }
.rule small { color: var(--soft); font-size: 12px; line-height: 1.3; }
.rule textarea { display: block; width: 100%; margin-bottom: 6px; }
.rule.seed { grid-template-columns: auto 1fr auto; }
.rule.seed > input { width: 100%; }
.seats { display: flex; flex-wrap: wrap; gap: 4px 10px; margin: 3px 0; font-size: 13px; }

.live:is([data-mode=turns], [data-mode=keys]) :is(.ask, [name=to-ask]),
.live:not([data-mode=keys]) .pad, .live:not([data-mode=threads]) .search { display: none; }
.pad button { min-width: 56px; min-height: 44px; font-size: 20px; touch-action: none; }
.moves { min-height: 36px; }
.moves .undo { margin-left: auto; }
.moves > button:not(.undo), .next-steps button { border-color: var(--accent) !important; }
.tiles span { position: relative; }
.cover { position: absolute; box-shadow: inset 0 0 0 .5px var(--line); }
.cell { position: absolute; inset: 0; width: 100%; border: 0; background: none; cursor: pointer; }
.cell:is(:hover, :focus-visible) { outline: 3px solid var(--accent); outline-offset: -3px; }
.hand-over { display: grid; place-items: center; min-height: 240px; }
.hand-over button { padding: 12px 18px; border: 0; border-radius: 12px; font: inherit; cursor: pointer; }

[data-mode=threads] .desk { grid-template-columns: minmax(220px, 3fr) 6fr 5fr; }
[data-mode=threads] [data-part=offers] { order: -1; }
.live .card:has(> [data-part=values]) { order: -1; }
[data-mode=threads] .told > div { min-height: 88px; }
.next-steps { max-height: 32vh; padding: 3px; }
.next-steps li { display: flex; gap: 10px; align-items: center; min-height: 38px; --piece: 19px; }
.next-steps li > span { flex: 0 0 34%; font-size: 14px; }
.search > * + * { display: block; margin-top: 6px; }
.search p + p { margin-top: 4px; font-size: 13px; }

.ask, .keep { margin-top: 12px; scroll-margin-top: 64px; }
.outdated { margin-top: 8px; padding: 6px 12px; border-radius: 8px; background: var(--amber); }
.ask > .pills { gap: 8px 16px; }
.ask > :is(.note, .alert), .keep > * + * + * { margin-top: 8px; }
.answers { display: grid; grid: auto / repeat(auto-fill, minmax(min(300px, 100%), 1fr)); gap: 20px 28px; margin: 12px 0; }
.answers h3 { font-size: 14px; }
.answers h3 small { color: var(--soft); font-size: 13px; font-weight: 400; }
.answers .chart { grid-template: 110px auto / minmax(34px, auto) 1fr; margin: 8px 0; }
.answers .pills > button { padding: 3px 10px; font-size: 13px; }
.answers table { width: 100%; font-size: 13px; text-align: left; }
.answers .x:has(.name) > * { flex: 1; text-align: center; }
.bars { display: flex; gap: 1px; align-items: end; }
.bars i { flex: 1; background: var(--c0); }
.strokes .interval { stroke-width: 7; opacity: .35; stroke-linecap: butt; }
.strokes .dots { stroke-width: 7; }

@media (max-width: 1000px) {
  .left { position: static; }
  .live .desk { grid-template: "left middle" "side side" / minmax(200px, 1fr) 2fr; }
  .live .events { position: absolute; height: round(down, 100%, 22px); }
}
@media screen and (max-width: 620px) {
  .live[data-mode] { --picture: max(200px, 100svh - 470px); }
  .live[data-mode=turns], .live[data-mode=keys] { --picture: max(200px, 100svh - 370px); }
  .live h1 small, [name=to-ask] { display: none; }
  .live .desk { display: flex; flex-direction: column; align-items: stretch; }
  .left, .middle, .side { display: contents; }
  .live :is(.told, [data-part=aside]) { order: 1; }
  .live [data-part=below] { order: 2; }
  [data-mode=threads] :is([data-part=aside], .search) { order: -1; }
  .live fieldset div { width: auto; flex: 1 1 calc(100% - 170px); }
  .live fieldset select { margin: 0; }
  .live .status { font-size: 14px; }
  .rules > div { max-height: 34svh; }
  .live .pills > button { padding-inline: 10px; }
}
@media print {
  .live[data-mode] { --picture: 110mm; print-color-adjust: exact; }
  .live :is(nav, .track, .pad, .moves, .cell, .undo, .keep > :is(.pills, .note), .ask > .pills),
  .live fieldset :is(div, .pills, select), .rules :is(button, small, [type=range]),
  .live :is(.answers .pills, [name=summary], .search > :not([data-part])),
  .ask:has([data-part=answers]:empty),
  .search:has([data-part=found]:empty) { display: none; }
  .live fieldset.card { position: static; padding: 0 4px; border: 0; box-shadow: none; }
  .live :is(.scroller, .scrolls-down, .team) { max-height: none !important; animation: none; }
  .largest { display: none; }
  .live .events { position: static; height: auto; max-height: none; }
  .live .told > div { min-height: 0; }
  .live .card:not(.ask), .answers > * { break-inside: avoid; }
}
`;
