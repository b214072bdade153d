/** The CSS of a batch's page. */
export const SWEEP_STYLE = `
.lead { max-width: 60em; margin-bottom: 12px; font-size: clamp(16px, 2vw, 19px); }
.experiment { display: grid; gap: 8px; margin-bottom: 12px; }
.facts .varied { background: color-mix(in srgb, var(--accent) 15%, var(--card)); }
.facts dt { max-width: 45vw; }
.measure { margin-top: 22px; scroll-margin-top: 12px; }
.opening header { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: baseline; }
.opening header h2 { font-size: 20px; letter-spacing: -.01em; }
.opening header p { color: var(--soft); font-size: 14px; }
.split { margin-top: 12px; align-items: center; }
.split > span { padding: 0 4px 0 0; border: 0; background: none; cursor: auto; }
.split label:has(:checked) { border-color: var(--accent); }
.split input { accent-color: var(--accent); vertical-align: -1px; }
.over-time, .over-time > div { display: grid; grid-template-columns: 100%; }
.finding { margin-bottom: 8px; }
.cards { grid-template-columns: 100%; }
@media (700px <= width < 1080px) {
  .cards { grid-template-columns: 1fr 1fr; }
  .card:has(.extremes):nth-child(odd) { grid-column: span 2; }
}
@media (1080px <= width) {
  .cards { grid-template-columns: 1fr 1fr 1fr; }
  .card:has(.extremes):nth-child(3n + 1) { grid-column: span 3; }
  .card:has(.extremes):nth-child(3n + 2) { grid-column: span 2; }
}
.card:has(.extremes) { align-self: start; }
.note samp { font: inherit; white-space: nowrap; }
.extremes { columns: 500px; }
.extremes li { break-inside: avoid; padding-top: 7px; font-size: 13px; }
.extremes .command { margin-top: 2px; padding: 3px 7px; font-size: 12px; }
.numbers th:first-child { text-align: left; overflow-wrap: anywhere; }
.numbers th[scope=row] { font-weight: 400; }
.numbers td, .numbers th + th { padding-right: 10px; }
.numbers sup { position: absolute; }
.numbers small { display: block; color: var(--soft); }
`;
