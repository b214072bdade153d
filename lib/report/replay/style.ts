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
:is(.board, .ring, .house, .area) svg[viewBox]:not(.ghost, .dragon) {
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

.board {
  container-type: inline-size; position: relative; max-width: 500px; margin: 14px auto;
  aspect-ratio: 1; background: var(--well); outline: 1px solid var(--wall); border-radius: 2px;
}
.board .spot { --piece: clamp(18px, 88cqw / var(--size), 48px); }
.board .token { box-shadow: 0 0 0 2px var(--card); }
.board .token + .token { margin-left: -6px; }
.board path { fill: none; stroke-linecap: round; stroke-linejoin: round; }
.ruling { stroke: var(--line); vector-effect: non-scaling-stroke; }
.items { stroke: var(--gold); stroke-width: .46; }
.board .cleared { stroke: var(--well); stroke-width: .7; }
.board .haul { stroke: var(--c); stroke-width: 1; stroke-linecap: square; opacity: .25; }
.fine .items { stroke-width: 1; }
.fine .cleared { stroke-width: 1.2; }
.steps { stroke: var(--c); stroke-width: .14; opacity: .7; }
.item { width: 10px; height: 10px; border-radius: 50%; background: var(--gold); }
.item.taken { width: 13px; height: 13px; border-radius: 0; background: var(--c0); opacity: .25; }
.scores { display: grid; grid-template-columns: auto auto 1fr minmax(3ch, auto); gap: 6px 10px; }
.scores li { display: grid; grid: auto / subgrid; grid-column: 1 / -1; align-items: center; }
.scores output { font-weight: 700; text-align: right; }

.ring {
  container-type: inline-size; position: relative; max-width: 470px; margin: 8px auto;
  aspect-ratio: 1;
}
.route { fill: var(--wall); }
.route circle { fill: none; stroke: var(--wall); stroke-width: .3; }
.spokes path { stroke: var(--c); }
.ring small { font-size: 11px; color: var(--soft); }
.spot.land {
  width: var(--land); height: var(--land); align-items: center; justify-content: center;
  border: 1px solid var(--wall); border-radius: 50%; background: var(--well);
}
.land h3 {
  padding: 0 7px; border: 1px solid var(--wall); border-radius: 9px;
  background: var(--card); font-size: 12px; line-height: 16px;
}
.land div {
  display: flex; flex-wrap: wrap; gap: calc(var(--piece) / 12); justify-content: center;
  width: 76%;
}
.dragon { width: 10cqw; fill: var(--c2); filter: drop-shadow(0 0 2px var(--card)); }
.legend .dragon { width: 22px; }
.census { flex-direction: column; text-align: center; font: 700 4cqw/1.2 system-ui, sans-serif; }
.census span { color: var(--c); }
.queue { --piece: 26px; margin-top: 10px; padding-top: 8px; border-top: 1px solid var(--line); }
.queue small { margin-left: 6px; font-size: inherit; font-weight: 400; color: var(--soft); }
.queue div {
  display: flex; flex-wrap: wrap; gap: 3px; align-items: center; min-height: 26px;
  margin-top: 6px; font-size: 13px;
}

.house { position: relative; min-width: calc(var(--columns) * 78px); --gap: clamp(5px, 1vw, 12px); }
.rooms { display: grid; grid: repeat(var(--rows), 108px) / repeat(var(--columns), 1fr); }
.house > svg path, .trails path { fill: none; vector-effect: non-scaling-stroke; }
.doors { stroke: var(--wall); stroke-width: 22; opacity: .35; }
.passages { stroke: var(--wall); stroke-width: 2; }
.passages + path { stroke: var(--wall); stroke-width: 9; stroke-linecap: round; }
.trails path { stroke: var(--c); stroke-width: 3.5; stroke-dasharray: 0 7; stroke-linecap: round; }
.crumbs { width: 18px; border-top: 3px dotted var(--c); }
.room {
  position: relative; display: flex; flex-direction: column; justify-content: space-between;
  margin: var(--gap); padding: 4px 6px; min-height: 0; border: 2px solid var(--wall);
  border-radius: 6px; background: var(--well);
}
.room > * { z-index: 1; }
.room h3 { background: inherit; }
.room h3 {
  flex: none; align-self: start; max-width: 100%; max-height: 2.3em; overflow: hidden;
  font-size: 12px; line-height: 1.15;
}
.room.van {
  border-style: dashed; border-radius: 16px; padding-inline: 9px; background: var(--card);
}
.room.haunted {
  border-color: var(--accent); background: color-mix(in srgb, var(--accent) 16%, var(--card));
}
.who { display: flex; flex-wrap: wrap; gap: 2px; align-items: center; justify-content: center; }
.who small { font-size: 11px; font-weight: 700; line-height: 1; }
.clues { display: flex; flex-wrap: wrap; gap: 2px; min-height: 14px; }
.clue {
  padding: 0 4px; border-radius: 4px; background: var(--amber); color: var(--ink);
  font: 11px/14px system-ui, sans-serif;
}
.ghost { flex: none; width: calc(var(--piece, 22px) * 1.15); fill: var(--accent); }
.house.dense { min-width: calc(var(--columns) * 18px); margin: 4px; --gap: 3px; --piece: 17px; }
.dense .rooms {
  grid-template-rows: repeat(var(--rows), 1fr); aspect-ratio: var(--columns) / var(--rows);
}
.dense .room { padding: 0; border-width: 1px; border-radius: 3px; }
.dense .room:has(.clue) { background: var(--gold); }
.dense h3, .dense .clues { display: none; }
.dense .who { position: absolute; inset: 0; flex-wrap: nowrap; gap: 0; white-space: nowrap; }
.dense .token { font-size: 8.5px; }
.dense .who small {
  flex: none; padding: 3px 1px; min-width: 16px; border-radius: 3px; background: var(--ink);
  color: var(--card); font-size: 10px; text-align: center;
}
.dense .doors { stroke-width: 2; opacity: 1; }
.dense .passages { stroke-width: 1; opacity: .4; }
.dense .passages + path { display: none; }
.team {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 8px;
  max-height: 410px; overflow: auto; font-size: 13px;
}
.team .card { padding: 9px 11px; }
.team .away { background: none; border-style: dashed; }
.team h3 { display: flex; gap: 7px; align-items: center; margin-bottom: 3px; }
.team h3 span { max-height: 4.4em; overflow: hidden; }
.team p { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.team p + p { color: var(--soft); }
.gauges {
  display: grid; grid-template-columns: auto 1fr auto; gap: 0 6px; align-items: center;
  margin-top: 3px; font-size: 12px; color: var(--soft); white-space: nowrap;
}
.gauges span:nth-child(3n) { min-width: 5ch; text-align: right; }
.checklist {
  display: grid; grid-template-columns: repeat(4, 1fr); gap: 4px; margin-bottom: 10px;
  font-size: 13px;
}
.checklist li {
  padding: 1px 0; text-align: center; white-space: nowrap; border: 1px dashed var(--wall);
  border-radius: 6px; color: var(--soft);
}
.checklist .found {
  border: 1px solid var(--gold); background: var(--amber); color: var(--ink); font-weight: 600;
}
.suspects {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(84px, 1fr)); gap: 2px 6px;
  margin-top: 4px; font-size: 13px;
}
.suspects s { color: var(--soft); }

@media (max-width: 820px) {
  .columns { grid-template-columns: 1fr; }
  .events { height: 170px; }
  .side { flex-direction: column; }
  fieldset div { width: 70%; }
  [name=slider], .clock { order: 1; }
  [name=slider] { flex-basis: 40%; }
  fieldset.card { gap: 0 6px; padding: 6px 8px; font-size: 13px; }
  
  .card:has(.house) { padding-inline: 8px; }
  .house { --piece: 17px; }
  .room { padding: 3px; }
  .room h3 { max-height: 3.45em; font-size: 11px; }
  .doors { stroke-width: 12; opacity: .7; }
}
`;
