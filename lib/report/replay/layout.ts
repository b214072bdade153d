/**
 * Where the cards of a page of replays stand, on a screen and on paper. The script measures
 * `--around`, the height of all that must be on the screen with the picture. Where that leaves the
 * picture too little, the heading scrolls away instead.
 */
export const LAYOUT_STYLE = `
body { padding-top: 10px; }
.replay { --picture: max(270px, 100svh - var(--around, 260px)); }
.replay .title { margin-bottom: 8px; }
.replay .picture.scrolls-down { max-height: var(--picture); }
/* A plan that is only a little too high is better whole than scrolled. */
.replay .picture.scroller { max-height: max(320px, var(--picture)); }
nav.pills { flex-wrap: nowrap; margin: -4px -4px 4px; padding: 4px; }
nav.pills > * { flex: none; max-width: 80vw; }
nav b { margin-left: 2px; padding: 0 6px; border-radius: 9px; background: var(--c1); color: var(--card); }

.columns { display: grid; grid-template-columns: 7fr 4fr; gap: 12px; }
.columns:has([data-part=stage]:empty, .moments[hidden] + :empty + .told[hidden]) {
  grid-template-columns: 1fr;
}
.column, .column > div { display: flex; flex-direction: column; gap: 12px; }
.column:has([data-part=stage]:empty) { display: none; }
.told { flex: auto; }
/* Under a list of marks, what happens at the chosen one comes next, but for source or locks. */
.moments:not([hidden]) ~ [data-part=aside]:not(:has(.source, .locks)) { order: 1; }
.moments:not([hidden]) ~ .told > div { min-height: 132px; }
.about { display: grid; gap: 8px; margin-top: 12px; }

.moments > header { margin-bottom: 4px; }
.moments > div { max-height: 21svh; margin: 0 -8px -4px; }
.moments.findings > div { max-height: 44svh; }
.columns:has(.source) .moments > div { max-height: 16svh; }
.marks button {
  display: flex; gap: 10px; width: 100%; padding: 3px 8px; border: 0; border-radius: 6px;
  background: none; font-family: inherit; font-size: 14px; font-weight: 400; text-align: left;
  cursor: pointer; outline-offset: -2px;
}
.marks button:hover { box-shadow: inset 0 0 0 1px var(--line); }
.marks button[aria-current=true] { box-shadow: inset 3px 0 var(--ink), inset 0 0 0 1px var(--wall); }
.marks b { flex: none; min-width: 3ch; text-align: right; }
.marks .row { display: block; margin: 1px 0 3px; }
.row { color: var(--ink); font: 12px/1.45 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; }
.quoted { --sign: ""; }
.marks > .plain, .caveats li { padding: 3px 8px; font-size: 13px; }

@media (max-width: 820px) {
  .columns { grid-template-columns: 1fr; gap: 8px; }
  .column { display: contents; }
  [data-part=below], [data-part=aside] { order: 1; }
  .replay .title p, .marks button { font-size: 13px; }
  .replay fieldset.card { margin-bottom: 8px; padding-block: 4px 2px; }
  .replay .card:has(.picture) { padding: 8px; }
  .replay .card:has(.picture) > header { margin-bottom: 4px; }
  .moments.card { padding-block: 8px; }
  .moments.findings > div { max-height: 20svh; }
}
@media screen and (max-width: 820px) {
  .replay .told > div { min-height: 176px; }
  .replay .events { position: absolute; height: round(down, 100%, 22px); }
}

/* Paper cannot scroll or be clicked: it gets the chosen replay and tick, with every list whole. */
@media print {
  body { padding: 0; background: none; print-color-adjust: exact; }
  footer { margin-top: 4px; }
  nav.pills, .keys, .about .note, .about:not(:has(.facts div)) { display: none; }
  .replay fieldset.card { position: static; padding: 0; border: 0; box-shadow: none; }
  .replay fieldset > :not(.clock), [data-part=tapped] { display: none; }
  .replay .clock { font-size: 15px; }
  .replay .clock b { min-width: 0 !important; }
  .replay { --picture: 440px; }
  .replay :is(.columns, .column, .column > div, .told) { display: block; }
  .replay .column > :is(div, section), .replay .column > div > * { margin-bottom: 8px; }
  .replay :is(.scroller, .scrolls-down, .team) {
    max-height: none !important; overflow: visible; animation: none;
  }
  .replay .told > div { min-height: 0 !important; }
  .replay .events { position: static; height: auto; }
  .replay .house[style] { min-width: 0; }
  .card:not(.moments, .told), .replay li { break-inside: avoid; }
  .card > header { break-after: avoid; }
  details:not([open]), .largest { display: none; }
}
`;
