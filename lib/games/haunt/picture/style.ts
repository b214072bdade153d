/** The view's CSS. */
export const STYLE = `
.house { position: relative; min-width: calc(var(--columns) * 70px); --gap: clamp(5px, 1vw, 12px); }
.rooms {
  display: grid; grid: repeat(var(--rows), 1fr) / repeat(var(--columns), 1fr);
  min-height: min(var(--rows) * 125px, var(--picture));
}
.house > svg path, .trails path { fill: none; vector-effect: non-scaling-stroke; }
.doors { stroke: var(--wall); stroke-width: 22; opacity: .35; }
.passages { stroke: var(--wall); stroke-width: 2; }
.passages + path { stroke: var(--wall); stroke-width: 9; stroke-linecap: round; }
.trails path { stroke: var(--c); stroke-width: 3.5; stroke-dasharray: 0 7; stroke-linecap: round; }
.trails.many svg { opacity: .3; }
.door { width: 18px; height: 10px; background: var(--wall); opacity: .5; }
.exit { width: 20px; height: 14px; border: 2px dashed var(--wall); border-radius: 6px; }
.crumbs { width: 18px; border-top: 3px dotted var(--c); }
.room {
  position: relative; display: flex; flex-direction: column; justify-content: space-between;
  margin: var(--gap); padding: 4px 6px; border: 2px solid var(--wall);
  border-radius: 6px; background: var(--well);
}
.house:not(.dense) .room { container-type: inline-size; }
.room > * { z-index: 1; }
.room h3 { flex: none; align-self: start; background: inherit; font-size: 12px; line-height: 1.15; }
.room.van {
  border-style: dashed; border-radius: 16px; padding-inline: 9px; background: var(--card);
}
.room.haunted {
  border-color: var(--accent); background: color-mix(in srgb, var(--accent) 16%, var(--card));
}
/* The pieces and the clues keep to one line each, so that the plan never changes its size. */
.who {
  display: flex; gap: 2px; align-items: center; justify-content: center; height: var(--piece, 22px);
}
.who .token { flex: 0 1 var(--piece, 22px); min-width: auto; }
.who .narrow { display: none; }
@container (width < 130px) {
  .who:has(.narrow) > :is(b:nth-of-type(n + 3), small:not(.narrow)) { display: none; }
  .who .narrow { display: block; }
  .who { gap: 1px; }
}
.who small {
  flex: none; padding: 3px 2px; min-width: 16px; border-radius: 3px; background: var(--card);
  outline: 1px solid var(--ink); font: 700 11px/1 system-ui, sans-serif; text-align: center;
}
.clues { display: flex; gap: 2px; height: 14px; }
.clues .clue { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
@container (width < 160px) { .clues:has(:nth-child(3)) .clue { padding: 0 2px; font-size: 10px; } }
@container (width < 130px) { .clues:has(:nth-child(3)) span { display: none; } }
@container (width < 110px) {
  .clues:has(.clue + .clue) span { display: none; }
  .clues .clue { padding: 0 2px; font-size: 10px; }
}
.clue {
  padding: 0 4px; border-radius: 4px; background: var(--amber); color: var(--ink);
  font: 11px/14px system-ui, sans-serif;
}
.ghost { flex: none; width: calc(var(--piece, 22px) * 1.15); fill: var(--accent); }
.who .token { box-shadow: 0 0 0 1.5px var(--card); }
.who .ghost { filter: drop-shadow(0 0 1px var(--card)) drop-shadow(0 0 2px var(--card)); }
.house.dense {
  width: min(100% - 8px, (var(--picture) - 8px) * var(--columns) / var(--rows));
  min-width: calc(var(--columns) * 18px); margin: 4px auto; --gap: 3px; --piece: 17px;
}
.dense .rooms {
  min-height: 0; aspect-ratio: var(--columns) / var(--rows);
}
.dense .room { min-height: 0; padding: 0; border-width: 1px; border-radius: 3px; }
.dense .room:has(.clue) { background: var(--gold); }
.dense h3, .dense .clues { display: none; }
.dense .who { position: absolute; inset: 0; gap: 0; height: auto; white-space: nowrap; }
.dense .token { flex: none; min-width: var(--piece); font-size: 8.5px; }
.dense .doors { stroke-width: 2; opacity: 1; }
.dense .passages { stroke-width: 1; opacity: .4; }
.dense .passages + path { display: none; }
.team {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(min(176px, 48%), 1fr)); gap: 8px;
  max-height: 560px; overflow: auto; font-size: 13px;
}
.team .card { padding: 9px 11px; }
.team .away { background: none; border-style: dashed; }
.team h3 { display: flex; gap: 7px; align-items: center; margin-bottom: 3px; }
.team p { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.team p + p { color: var(--soft); }
.gauges {
  display: grid; grid-template-columns: auto 1fr auto; gap: 0 6px; align-items: center;
  margin-top: 3px; font-size: 12px; color: var(--soft); white-space: nowrap;
}
.gauges span:nth-child(3n) { min-width: 5ch; text-align: right; }
.checklist {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(84px, 1fr)); gap: 4px;
  margin-bottom: 10px; font-size: 13px;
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
  .card:has(.house) { padding-inline: 8px; }
  .house { --piece: 17px; }
  .house:not(.dense) { --gap: max(3px, 2vw - 5px); }
  .card:has(.house) .legend { gap: 2px 8px; font-size: 12px; }
  .room, .room.van { padding: 2px; border-width: 1px; }
  .room.van h3 { margin-left: 5px; }
  .room h3 { font-size: clamp(10px, 2.6vw, 12px); font-weight: 500; }
  .doors { stroke-width: 12; opacity: .7; }
}
`;
