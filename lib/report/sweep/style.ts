/** The CSS of a batch's page. */
export const SWEEP_STYLE = `
.experiment { display: grid; gap: 8px; margin-bottom: 12px; }
.facts .varied { background: color-mix(in srgb, var(--accent) 15%, var(--card)); }
.command {
  display: block; padding: 6px 10px; border-radius: 6px; background: var(--well);
  user-select: all;
}
.command span { display: inline-block; }
.measure { margin-top: 22px; scroll-margin-top: 12px; }
.measure > header {
  display: flex; flex-wrap: wrap; gap: 0 12px; align-items: baseline; margin-bottom: 8px;
}
.measure > header h2 { font-size: 20px; letter-spacing: -.01em; }
.measure > header p { color: var(--soft); font-size: 14px; }
.measure > header b { color: var(--ink); }
.cards { display: grid; gap: 12px; }
@media (700px <= width < 1080px) {
  .cards { grid-template-columns: 1fr 1fr; }
  .card:has(.extremes):nth-child(odd) { grid-column: span 2; }
}
@media (1080px <= width) {
  .cards { grid-template-columns: 1fr 1fr 1fr; }
  .card:has(.extremes):nth-child(3n + 1) { grid-column: span 3; }
  .card:has(.extremes):nth-child(3n + 2) { grid-column: span 2; }
}
.cards h3 { margin-bottom: 2px; font-size: 14px; }
.cards .note { margin-top: 4px; font-size: 12px; }
figure svg {
  display: block; width: 100%; max-width: 480px; height: auto; overflow: visible;
  color: var(--soft); font: 12px system-ui, sans-serif;
}
.legend { gap: 0 10px; }
.legend li { gap: 3px; }
.legend span { color: var(--c); }
.legend i { width: 140px; height: 9px; align-self: center; border-radius: 2px; }
.extremes li { margin-top: 7px; font-size: 13px; }
.extremes .command { margin-top: 2px; padding: 3px 7px; font-size: 12px; }
details .scroller { max-height: 360px; }
table { border-collapse: collapse; font-size: 13px; white-space: nowrap; }
th, td { padding: 3px 12px; border-bottom: 1px solid var(--line); text-align: right; }
th { position: sticky; top: 0; background: var(--page); }
@media print { .card { break-inside: avoid; } }
`;
