/** The CSS of a page of replays. */
export const REPLAY_STYLE = `
nav { margin-bottom: 14px; }
.pills [aria-pressed=true] { background: var(--ink); border-color: var(--ink); color: var(--card); }
fieldset.card {
  position: sticky; top: 6px; z-index: 9; display: flex; flex-wrap: wrap; gap: 6px 14px;
  align-items: center; margin-bottom: 12px; padding: 7px 14px 7px 8px; box-shadow: 0 2px 10px #0001;
}
fieldset div { display: flex; gap: 2px; }
fieldset button {
  width: 38px; height: 38px; padding: 9px; border: 0; border-radius: 50%;
  background: none; color: inherit; cursor: pointer;
}
fieldset button:hover { background: var(--well); }
fieldset svg { display: block; fill: currentColor; }
fieldset button[name=play] { background: var(--accent); color: var(--card); }
[aria-label=Play] path + path, [aria-label=Pause] path:first-child { display: none; }
[name=slider] { flex: 1 1 140px; height: 28px; accent-color: var(--accent); }
.clock { color: var(--soft); white-space: nowrap; }
.clock b { display: inline-block; text-align: right; color: var(--ink); }
select {
  margin-left: auto; padding: 6px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; font-size: 14px;
}
.columns { display: grid; grid-template-columns: 7fr 4fr; gap: 12px; }
.columns:has([data-part=stage]:empty) { grid-template-columns: 1fr; }
[data-part=stage], .side { display: flex; flex-direction: column; gap: 12px; }
.side { flex-direction: column-reverse; }
[data-part=stage] > :first-child, .side > :first-child { flex: auto; }
.side > :first-child { display: flex; flex-direction: column; }
[data-part=stage]:empty, [data-part=aside]:empty { display: none; }
.about { display: grid; gap: 8px; margin-top: 12px; }
kbd { padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; color: var(--ink); }

.events { flex: auto; height: 220px; overflow: auto; font-size: 14px; }
.events li { position: relative; padding: 3px 0 3px 20px; }
.events li::before { position: absolute; left: 0; content: "·"; }
.events .plain { color: var(--soft); }
.events .note { color: var(--ink); font-size: inherit; }
.events .gain { color: var(--c2); font-weight: 600; }
.events .loss { color: var(--c1); font-weight: 600; }
.events .note::before { content: "•"; }
.events .gain::before { content: "✓"; }
.events .loss::before { content: "✕"; }

.token {
  display: inline-grid; flex: none; place-items: center; min-width: var(--piece, 22px);
  height: var(--piece, 22px); border-radius: 99px; background: var(--c); color: var(--card);
  font-size: calc(var(--piece, 22px) * min(.56, 1.2 / var(--digits, 1))); line-height: 1;
  white-space: nowrap;
}
.token.square { border-radius: 16%; }
.legend { --piece: 19px; }
.meter { height: 6px; border-radius: 3px; background: var(--line); overflow: hidden; }
.meter i { display: block; height: 100%; background: var(--c); }
.spot { position: absolute; translate: -50% -50%; display: flex; width: max-content; }
.layers svg[viewBox]:not(.icon) {
  position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none;
}

.chart { display: grid; grid-template: 140px auto / auto 1fr; gap: 4px 8px; padding: 6px 4px 0 0; }
.chart .x, .chart .y {
  display: flex; justify-content: space-between; font-size: 12px; color: var(--soft);
}
.chart .x { grid-column: 2; }
.chart .y { flex-direction: column; margin: -9px 0; text-align: right; white-space: nowrap; }
.area {
  position: relative; border-block: 1px solid var(--line);
  background: linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat;
}
.strokes svg * { fill: none; stroke: var(--c); stroke-width: 2; vector-effect: non-scaling-stroke; }
.d1 { stroke-dasharray: 7 3; } .d2 { stroke-dasharray: 2 3; } .d3 { stroke-dasharray: 9 3 2 3; }
.cursor { position: absolute; inset-block: 0; width: 1px; background: var(--ink); }
.cursor i {
  position: absolute; width: 11px; height: 11px; translate: -5px 50%; border-radius: 50%;
  border: 2px solid var(--card); background: var(--c);
}

@media (max-width: 820px) {
  .columns { grid-template-columns: 1fr; }
  .events { height: 170px; }
  .side { flex-direction: column; }
  fieldset div { width: 70%; }
  [name=slider], .clock { order: 1; }
  [name=slider] { flex-basis: 40%; }
  fieldset.card { gap: 0 6px; padding: 6px 8px; font-size: 13px; }
}
`;
