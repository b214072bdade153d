/** The CSS of the controls, the lists and the pieces, which a replay and a live page share. */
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
.track { position: relative; flex: 1 1 140px; }
[name=slider] { display: block; width: 100%; height: 34px; accent-color: var(--accent); }
[data-part=notches] { position: absolute; inset: 0 8px auto; pointer-events: none; }
[data-part=notches] i {
  position: absolute; width: 3px; height: 8px; translate: -50%; background: currentColor;
}
[data-part=notches] :is(.loss, .warning) { top: 26px; }
[data-part=tapped] {
  position: absolute; top: calc(100% + 4px); left: 0; padding: 4px 10px; border-radius: 8px;
  background: var(--ink); color: var(--card); pointer-events: none;
}
.clock { color: var(--soft); white-space: nowrap; }
.clock b { display: inline-block; text-align: right; color: var(--ink); }
select {
  margin-left: auto; padding: 6px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; font-size: 14px;
}
[data-part]:empty, .facts:empty { display: none; }
kbd { padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; color: var(--ink); }
@media (pointer: coarse) and (hover: none) { .keys { display: none; } }

.told { display: flex; flex-direction: column; }
.told > div { position: relative; flex: auto; min-height: 220px; }
/* Its height is a whole number of lines, so that none is cut in half. */
.events {
  position: absolute; width: 100%; height: round(down, 100%, 22px);
  font-size: 14px; line-height: 22px;
}
.events li { position: relative; padding-left: 20px; font-size: inherit; }
.events li::before { position: absolute; left: 0; content: var(--sign, "·"); }
.plain { color: var(--soft); }
:is(.events, .marks, .track) .note { color: var(--ink); --sign: "•"; }
.gain { color: var(--c2); font-weight: 600; --sign: "✓"; }
.loss { color: var(--c1); font-weight: 600; --sign: "✕"; }
.error, .warning { color: var(--c1); font-weight: 600; --sign: "!"; }
.warning { color: var(--c4); }
.events :is(.error, .warning) { box-shadow: inset 0 0 0 1px; }
.events :is(.error, .warning)::before { left: 7px; }
.notes { margin-top: 6px; font-size: 13px; }
.notes ul { columns: 220px; }
.notes li { break-inside: avoid; padding: 1px 0; }

.token {
  display: inline-grid; flex: none; place-items: center; min-width: var(--piece, 22px);
  height: var(--piece, 22px); border-radius: 99px; background: var(--c); color: var(--card);
  font-size: calc(var(--piece, 22px) * min(.56, 1.2 / var(--digits, 1))); line-height: 1;
  white-space: nowrap;
}
.token.square { border-radius: 16%; }
.legend { --piece: 19px; }
.steady { display: grid; }
.steady > * { grid-area: 1 / 1; }
.largest { visibility: hidden; }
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
.strokes path { stroke-linecap: round; stroke-linejoin: round; }
.d1 { stroke-dasharray: 6 5; } .d2 { stroke-dasharray: 0 4; } .d3 { stroke-dasharray: 8 4 0 4; }
.d4 { stroke-dasharray: 16 5; } .d5 { stroke-dasharray: 0 4 0 9; } .d6 { stroke-dasharray: 3 9; }
.d7 { stroke-dasharray: 9 4 0 4 0 4; }
.cursor { position: absolute; inset-block: 0; width: 1px; background: var(--ink); }
.cursor i {
  position: absolute; width: 11px; height: 11px; translate: -5px 50%; border-radius: 50%;
  border: 2px solid var(--card); background: var(--c);
}

@media (max-width: 820px) {
  .told > div { min-height: 132px; }
  .events { position: static; height: auto; max-height: 330px; }
  fieldset div { width: calc(100% - 96px); gap: 0; }
  fieldset button { flex: 0 1 38px; padding: 8px; }
  .track, .clock { order: 1; }
  .track { flex-basis: 40%; }
  fieldset.card { gap: 0 6px; padding: 6px 8px; font-size: 13px; }
}
`;
